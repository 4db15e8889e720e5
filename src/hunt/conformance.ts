import { isDeepStrictEqual } from "node:util";
import { SetupError } from "../core/errors.js";
import type { Program } from "../core/program.js";
import type { LinterSpec } from "../linter/spec.js";
import { confirm } from "../oracle/confirm.js";
import type { Subject, Workbench } from "../oracle/subject.js";
import { subjectOf } from "./open.js";

/** A spec's example, ready to be fixed. */
export interface Trial extends Subject {
  program: Program;
}

interface Check {
  name: string;
  /** Rejects with the reason where the spec falls short. */
  run(trial: Trial): Promise<void>;
}

function demand(holds: unknown, reason: string): asserts holds {
  if (!holds) throw new SetupError(reason);
}

function demandEqual(actual: unknown, expected: unknown, what: string): void {
  demand(isDeepStrictEqual(actual, expected), `${what} ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}.`);
}

export async function trialOf(workbench: Workbench): Promise<Trial> {
  const { example } = workbench.linter.spec;
  demand(example, 'The spec has no "example". Add a rule, and a program that the rule fixes harmlessly.');
  const rule = (await workbench.linter.rules()).find(({ id }) => id === example.rule);
  demand(rule?.fixable, `The catalogue has no fixable rule ${example.rule}.`);
  const program = { text: example.program, extension: example.extension, options: example.options };
  return { ...subjectOf(workbench, rule, false), program };
}

async function fixedText({ linter, selection, program }: Trial): Promise<string> {
  const [outcome] = await linter.fix(selection, [program]);
  demand(outcome?.type === "fixed", `Fixing the example gave ${JSON.stringify(outcome)}.`);
  return outcome.text;
}

/** Valid in no language. */
const invalid = (program: Program): Program => ({ ...program, text: ") = = (\n" });

const matchesItsPattern = ({ rulePattern }: LinterSpec, id: string) => new RegExp(rulePattern, "i").test(id);

/** What every spec must do, beyond installing and listing its example's rule. */
export const CHECKS: Check[] = [
  {
    name: "prints its version",
    async run({ linter }) {
      const printed = await linter.printedVersion();
      // A spec that runs on its base's release may also inherit the command that prints that one's version.
      if (printed !== linter.spec.runsOn?.version) demandEqual(printed, linter.tool.version, "versionCommand printed");
    },
  },
  {
    name: "lists rules that rulePattern finds",
    async run({ linter }) {
      const rules = (await linter.rules()).filter(({ fixable }) => fixable);
      const strays = rules.map(({ id }) => id).filter((id) => !matchesItsPattern(linter.spec, id));
      demand(strays.length === 0, `rulePattern does not match ${strays.slice(0, 5).join(", ")}.`);
      for (const { schema } of rules) if (schema) JSON.parse(schema);
    },
  },
  {
    name: "reports the example, and not its fix",
    async run(trial) {
      const { linter, selection, program } = trial;
      const [before, after] = await linter.lint(selection, [program, { ...program, text: await fixedText(trial) }]);
      demand(before?.[0]?.message, "The lint reader found no message for the example.");
      demandEqual(after, [], "The fixed example has the diagnostics");
    },
  },
  {
    name: "lints with every rule, if it can",
    async run({ linter, selection, program }) {
      const { everyRule } = linter.spec;
      if (everyRule === undefined) return;
      const [diagnostics = []] = await linter.lint({ ...selection, rule: everyRule }, [
        { ...program, options: undefined },
      ]);
      const reported = diagnostics.some(({ rule }) => rule === selection.rule);
      demand(reported || (program.options && diagnostics.length > 0), `everyRule did not report ${selection.rule}.`);
    },
  },
  {
    name: "fixes a batch as it fixes each file, an invalid one among them",
    async run(trial) {
      const { linter, selection, program } = trial;
      const fixed = { type: "fixed", text: await fixedText(trial) };
      const batch = [program, invalid(program), { ...program, text: fixed.text }, program];
      const [first, , clean, last] = await linter.fix(selection, batch);
      demandEqual([first, clean, last], [fixed, { type: "unfixed" }, fixed], "The batch gave");
    },
  },
  {
    name: "lints a batch with an invalid file",
    async run({ linter, selection, program }) {
      const [, diagnostics = []] = await linter.lint(selection, [invalid(program), program]);
      demand(diagnostics.length > 0, "The example was not reported beside an invalid file.");
    },
  },
  {
    name: "fails on an unknown rule",
    async run({ linter, selection, program }) {
      const unknown = { ...selection, rule: `${selection.rule}nonesuch` };
      for (const command of ["lint", "fix"] as const) {
        const outcome = await linter[command](unknown, [program]).catch((error: unknown) => error);
        demand(
          outcome instanceof SetupError,
          `${command} accepts ${unknown.rule}. Mend "statuses" or add a "refusal".`,
        );
      }
    },
  },
  {
    name: "leaves the example's behaviour the same",
    async run(trial) {
      demandEqual((await confirm(trial, trial.program)).verdict, "same", "The verdict is");
    },
  },
  {
    name: "gives plain commands that make the same fix",
    async run(trial) {
      const { linter, selection, program } = trial;
      demandEqual(await linter.fixPlainly(selection, program), await fixedText(trial), "The plain commands left");
    },
  },
];
