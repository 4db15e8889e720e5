import type { Verdict } from "../core/event.js";
import type { Finding } from "../core/finding.js";
import type { Observation } from "../core/observation.js";
import type { Program } from "../core/program.js";
import type { FixOutcome, Selection } from "../linter/linter.js";
import { changeBetween, type Difference, differenceBetween, failureOf } from "./difference.js";
import type { Subject } from "./subject.js";

/** A fair coin shows one side n times, then the other n times, with chance 2 / 4^n: 1 in 2,048 for n = 6. */
const RUNS_TO_CONFIRM = 6;
const RUNS_TO_ACQUIT = 2;
/** Some linters fix one layer of nested code in each call. */
const MAX_FIX_CALLS = 10;

export type Evidence = Difference &
  Pick<Finding, "fixed" | "before" | "after" | "complaint" | "message" | "labelledSafe" | "needsPreview">;

export type Confirmation =
  | { verdict: Evidence["kind"]; evidence: Evidence }
  | { verdict: Exclude<Verdict, Evidence["kind"]>; evidence?: undefined; detail: string };

type Observed = Difference & Pick<Evidence, "fixed" | "after" | "complaint">;

const flaky = (which: string): Confirmation => ({
  verdict: "flaky",
  detail: `The ${which} program does not do the same on every run, so no difference can be blamed on the fix.`,
});

/**
 * Judges one program with the plain commands, each in a fresh sandbox. Nothing else makes a finding.
 * The original gets `patience` seconds.
 */
export async function confirm(subject: Subject, program: Program, patience = 10): Promise<Confirmation> {
  const { runner, selection } = subject;
  const started = performance.now();
  const [invalid, before, outcome] = await Promise.all([
    runner.compile(program),
    runner.run(program, 0, patience),
    fixOne(subject, selection, program),
  ]);
  if (invalid) return { verdict: "invalid", detail: `The program does not compile:\n${invalid}` };
  if (before.status === "hang") {
    return { verdict: "invalid", detail: `The program runs for over ${patience} s or prints over 1 MiB.` };
  }
  if (outcome.type === "unfixed") return { verdict: "unfixed", detail: await whyUnfixed(subject, program) };

  const confirmed = async (observed: Observed): Promise<Confirmation> => ({
    verdict: observed.kind,
    evidence: { ...observed, before, ...(await circumstances(subject, program, outcome)) },
  });
  if (outcome.type === "failed") {
    return confirmed({ ...failureOf(outcome.kind), fixed: null, after: null, complaint: outcome.complaint });
  }

  const fixed = { ...program, text: outcome.text };
  // Generous, so that a slow machine is never taken for a hang.
  const seconds = Math.ceil(((performance.now() - started) * 5) / 1000);
  const [complaint, after] = await Promise.all([runner.compile(fixed), runner.run(fixed, 0, seconds)]);
  if (complaint) return confirmed({ ...failureOf("syntax"), fixed: fixed.text, after: null, complaint });

  const difference = differenceBetween(before, after);
  const repeats = async (version: Program, first: Observation, variation: number, limit: number) =>
    changeBetween(first, await runner.run(version, variation, limit)) === null;
  for (let variation = 1; variation < (difference ? RUNS_TO_CONFIRM : RUNS_TO_ACQUIT); variation++) {
    const [originalRepeats, fixedRepeats] = await Promise.all([
      repeats(program, before, variation, patience),
      repeats(fixed, after, variation, seconds),
    ]);
    if (!originalRepeats || !fixedRepeats) return flaky(originalRepeats ? "fixed" : "original");
  }
  if (difference) return confirmed({ ...difference, fixed: fixed.text, after, complaint: null });

  const unsettled = await failureToSettle(subject, fixed);
  if (unsettled) return confirmed({ ...unsettled, fixed: fixed.text, after: null });
  return { verdict: "same", detail: "The program does the same before and after the fix." };
}

async function fixOne({ linter }: Subject, selection: Selection, program: Program): Promise<FixOutcome> {
  const [outcome] = await linter.fix(selection, [program]);
  return outcome as FixOutcome;
}

async function failureToSettle(subject: Subject, fixed: Program) {
  let program = fixed;
  for (let call = 1; call < MAX_FIX_CALLS; call++) {
    const outcome = await fixOne(subject, subject.selection, program);
    if (outcome.type === "unfixed") return null;
    if (outcome.type === "failed") return { ...failureOf(outcome.kind), complaint: outcome.complaint };
    program = { ...program, text: outcome.text };
  }
  return { ...failureOf("fixpoint"), complaint: `The fix still changes the program after ${MAX_FIX_CALLS} calls.` };
}

async function whyUnfixed({ linter, selection }: Subject, program: Program): Promise<string> {
  const [diagnostics = []] = await linter.lint(selection, [program]);
  if (diagnostics.length === 0) return `${selection.rule} reports nothing in this program.`;
  if (diagnostics.some(({ unsafe }) => unsafe)) {
    return `${selection.rule} has only an unsafe fix for this program; add --unsafe to test it.`;
  }
  return `${selection.rule} reports this program but offers no fix for it.`;
}

const gistOf = (outcome: FixOutcome) => (outcome.type === "failed" ? outcome.kind : JSON.stringify(outcome));

/** Which switches the fix needs, found by trying it without each. */
async function circumstances(subject: Subject, program: Program, outcome: FixOutcome) {
  const { linter, selection } = subject;
  const needs = async (name: "unsafe" | "preview") =>
    selection[name] &&
    Boolean(linter.spec.switches?.[name]) &&
    gistOf(await fixOne(subject, { ...selection, [name]: false }, program)) !== gistOf(outcome);
  const crashed = outcome.type === "failed" && outcome.kind === "crash";
  const [needsUnsafe, needsPreview, [diagnostics = []]] = await Promise.all([
    needs("unsafe"),
    needs("preview"),
    crashed ? [] : linter.lint(selection, [program]),
  ]);
  return { labelledSafe: !needsUnsafe, needsPreview, message: diagnostics[0]?.message ?? "" };
}
