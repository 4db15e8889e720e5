import { statSync } from "node:fs";
import { basename } from "node:path";
import { groupBy, inChunks } from "../core/collections.js";
import type { Reproduction, Versioned } from "../core/finding.js";
import { fileNameOf, type Program } from "../core/program.js";
import type { RunResult } from "../sandbox/sandbox.js";
import { readCatalogue } from "./catalogue.js";
import { checkoutChangedAt } from "./checkout.js";
import { type Call, type LinterSetup, plainFix, printedVersion, runCommand, type Selection } from "./commands.js";
import { EditReader, withFixes } from "./edits.js";
import { type Place, ProjectLinter, type Scope } from "./project.js";
import { rehearse } from "./rehearse.js";
import {
  commandError,
  deathIn,
  type Failure,
  onlyComplained,
  recordsIn,
  refused,
  setupError,
  signsIn,
  worked,
} from "./results.js";
import { isHuntable, type Rule, reasonOutOfScope } from "./rules.js";
import type { LinterSpec } from "./spec.js";
import { assertSupported } from "./versions.js";

export type { Selection };

export type FixOutcome = { type: "fixed"; text: string } | { type: "unfixed" } | Failure;

export interface Diagnostic {
  rule: string;
  /** From 1; 0 where the spec reads none. */
  line: number;
  message: string;
  /** Whether its fix is labelled unsafe. */
  unsafe: boolean;
}

/** Undefined for a program that kills the linter; `fix` reports that. */
export type Linted = Diagnostic[] | undefined;

/** Each step towards a program that hangs the linter costs a whole timeout, so there should be few. */
const PARTS_AFTER_HANG = 8;
const MAX_PASSES = 10;

/** A linter writes its edits alike in a hunt and in a scan, so a spec need say how only once. */
const editsFormatOf = ({ lint, project }: LinterSpec) =>
  lint.reader.fields.edits ? (lint.edits ?? project?.lint.edits) : undefined;

/** Runs one version of one linter, as its spec says, in the sandbox. */
export class Linter {
  readonly spec: LinterSpec;
  readonly tool: Versioned;
  private listing?: Promise<Rule[]>;
  private catalogue: Rule[] = [];
  private starts?: Promise<string>;
  private loads?: Promise<void>;
  /** By rule: rejects if it hangs whatever the program. */
  private readonly ends = new Map<string, Promise<void>>();

  constructor(private readonly setup: LinterSetup) {
    this.spec = setup.spec;
    this.tool = { id: setup.spec.id, version: setup.spec.version };
  }

  async rules(): Promise<Rule[]> {
    this.listing ??= readCatalogue(this.setup);
    this.catalogue = await this.listing;
    return this.catalogue;
  }

  /** With the spec's `everyRule` as the rule, it reports on all rules at once. */
  async lint(selection: Selection, programs: Program[]): Promise<Linted[]> {
    assertSupported(this.spec, "hunt");
    await this.rules();
    return byOptions(programs, (alike) => this.lintAlike(selection, alike));
  }

  async fix(selection: Selection, programs: Program[]): Promise<FixOutcome[]> {
    assertSupported(this.spec, "hunt");
    await this.rules();
    return byOptions(programs, (alike) => this.fixAlike(selection, alike));
  }

  /**
   * The broken text of a fix that the linter took back, rebuilt from the edits of its diagnostics, pass by pass as it
   * fixes. Undefined where the spec reads no edits, or there are none.
   */
  async attempted(selection: Selection, program: Program): Promise<string | undefined> {
    const { spec } = this;
    const format = editsFormatOf(spec);
    if (!format) return undefined;
    await this.rules();
    let { text } = program;
    // A linter offers no fixes in a text that it cannot parse, so the passes end at the first broken one.
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      const result = await this.run(spec.lint.argv, this.callFor(selection, [{ ...program, text }]), false);
      if (!worked(spec, result)) return undefined;
      const reader = new EditReader(format, text, () => true);
      const fixes = recordsIn(spec, spec.lint.reader, result, `lint with ${selection.rule}`)
        .filter(({ unsafe }) => selection.unsafe || !unsafe)
        .map(({ edits }) => (edits && reader.editsIn(edits)) || []);
      const next = withFixes(text, fixes);
      if (next === text) break;
      text = next;
    }
    return text === program.text ? undefined : text;
  }

  reproduction(selection: Selection, program: Program): Pick<Reproduction, "install" | "files" | "fix"> {
    return plainFix(this.setup, this.callFor(selection, [program]));
  }

  /** What the commands of `reproduction`, a fresh install included, make of the program. */
  async fixPlainly(selection: Selection, program: Program): Promise<string | undefined> {
    return (await rehearse(this.setup, this.callFor(selection, [program]))).get(fileNameOf(program))?.toString();
  }

  /** When a local build was made. Rebuilt, it is another linter, whatever version it prints. */
  get builtAt(): number | undefined {
    const { isRelease, bin, spec } = this.setup;
    return isRelease ? undefined : Math.max(statSync(bin).mtimeMs, checkoutChangedAt(spec));
  }

  get isRelease(): boolean {
    return this.setup.isRelease;
  }

  get mounts(): string[] {
    return this.setup.mounts;
  }

  inProject(place: Place, scope: Scope): ProjectLinter {
    assertSupported(this.spec, "scan");
    return new ProjectLinter(this.setup, place, scope);
  }

  printedVersion(): Promise<string> {
    return printedVersion(this.setup);
  }

  /** A death is a program's fault, and worth the search for it, only if the linter lives without that program. */
  private async run(argv: string[], call: Call, collect: boolean): Promise<RunResult> {
    await this.ends.get(call.rule);
    const result = await runCommand(this.setup, argv, call, collect);
    if (!deathIn(result)) {
      if (!this.mayNotHaveLoaded(call, result)) return result;
      this.loads ??= this.assertLoads(argv, call, result);
      await this.loads;
      return result;
    }
    this.starts ??= this.printedVersion();
    await this.starts;
    if (result.status === "timeout" && !this.ends.has(call.rule)) this.ends.set(call.rule, this.assertEnds(argv, call));
    await this.ends.get(call.rule);
    return result;
  }

  private mayNotHaveLoaded({ files }: Call, result: RunResult): boolean {
    const isUntouched = [...files].every(([name, text]) => (result.files.get(name)?.toString() ?? text) === text);
    const hasCode = [...files.values()].some((text) => text.trim());
    return worked(this.spec, result) && onlyComplained(result) && isUntouched && hasCode;
  }

  /** A complaint that empty files get too, word for word, is not about the programs. */
  private async assertLoads(argv: string[], call: Call, result: RunResult): Promise<void> {
    const files = new Map([...call.files.keys()].map((name) => [name, ""]));
    const { status, stderr } = await runCommand(this.setup, argv, { ...call, files });
    if (status === result.status && stderr.equals(result.stderr)) throw commandError(this.spec, "start", result);
  }

  private async assertEnds(argv: string[], call: Call): Promise<void> {
    const [name = ""] = call.files.keys();
    const { status } = await runCommand(this.setup, argv, { ...call, files: new Map([[name, ""]]) });
    if (status === "timeout")
      throw setupError(this.spec, `run ${call.rule}`, "it hangs even on an empty file. Try another version or build.");
  }

  private async lintAlike(selection: Selection, programs: Program[]): Promise<Linted[]> {
    const { spec } = this;
    const call = this.callFor(selection, programs);
    const result = await this.run(spec.lint.argv, call, false);
    if (!worked(spec, result) && (deathIn(result) || signsIn(spec, result).length > 0)) {
      return programs.length === 1 ? [undefined] : inParts(programs, result, (part) => this.lintAlike(selection, part));
    }
    const unsafeOnly = new Set(this.catalogue.filter((rule) => rule.unsafeOnly).map(({ id }) => id));
    const diagnostics = recordsIn(spec, spec.lint.reader, result, `lint with ${selection.rule}`)
      .map(({ file = "", rule = selection.rule, line, message = "", unsafe }) => ({
        file,
        rule,
        line: Number(line ?? 0),
        message,
        unsafe: Boolean(unsafe) || unsafeOnly.has(rule),
      }))
      .filter(({ rule }) => rule && [rule, spec.everyRule].includes(selection.rule));
    const byFile = groupBy(diagnostics, ({ file }) => basename(file));
    return [...call.files.keys()].map((name) => byFile.get(name) ?? []);
  }

  /** Fixes all programs in one call. A call that fails is split until the program at fault is alone. */
  private async fixAlike(selection: Selection, programs: Program[]): Promise<FixOutcome[]> {
    const { spec } = this;
    const call = this.callFor(selection, programs);
    const argv = (programs.length > 1 && spec.fix.batch) || spec.fix.argv;
    const result = await this.run(argv, call, true);
    const signs = signsIn(spec, result);
    if (worked(spec, result) && signs.every(({ file }) => call.files.has(file))) {
      const failures = new Map(signs.map(({ file, failure }) => [file, failure]));
      return [...call.files].map(([name, original]): FixOutcome => {
        const text = result.files.get(name)?.toString() ?? "";
        return failures.get(name) ?? (text === original ? { type: "unfixed" } : { type: "fixed", text });
      });
    }
    const failure = signs[0]?.failure ?? deathIn(result);
    if (!failure && (programs.length === 1 || refused(spec, result))) {
      throw commandError(spec, `fix with ${selection.rule}`, result);
    }
    if (failure && programs.length === 1) return [failure];
    return inParts(programs, result, (part) => this.fixAlike(selection, part));
  }

  private callFor(selection: Selection, programs: Program[]): Call {
    const { spec, catalogue } = this;
    const rules =
      selection.rule === spec.everyRule
        ? catalogue.filter((rule) => isHuntable(rule) && !reasonOutOfScope(spec, rule))
        : [catalogue.find(({ id }) => id === selection.rule) ?? { id: selection.rule }];
    return { ...selection, rules, options: programs[0]?.options, files: nameFiles(programs) };
  }
}

async function inParts<T>(programs: Program[], failed: RunResult, handle: (part: Program[]) => Promise<T[]>) {
  const size = Math.ceil(programs.length / (failed.status === "timeout" ? PARTS_AFTER_HANG : 2));
  const results: T[] = [];
  for (const part of inChunks(programs, size)) results.push(...(await handle(part)));
  return results;
}

/** One call can have only one set of options, so programs are handled in groups and the results put back in order. */
async function byOptions<T>(programs: Program[], handle: (alike: Program[]) => Promise<T[]>): Promise<T[]> {
  const groups = [...groupBy(programs, ({ options }) => options)];
  const results = new Map(
    await Promise.all(groups.map(async ([options, alike]) => [options, (await handle(alike)).values()] as const)),
  );
  return programs.map(({ options }) => results.get(options)?.next().value as T);
}

/** A lone program gets the name of the plain run, so that the linter's messages read as a person would see them. */
const nameFiles = (programs: Program[]): Map<string, string> =>
  new Map(
    programs.map((program, index) => [
      programs.length === 1 ? fileNameOf(program) : `p${index}.${program.extension}`,
      program.text,
    ]),
  );
