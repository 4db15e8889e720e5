import { isUtf8 } from "node:buffer";
import { basename } from "node:path";
import { setImmediate } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import pLimit from "p-limit";
import { type Files, hunksBetween, hunksIn, joinTouching, originOf } from "../../changes/hunks.js";
import { groupBy, unique } from "../../core/collections.js";
import { orSetupError, SetupError } from "../../core/errors.js";
import { CORES } from "../../core/machine.js";
import type { KnownSite, Skipped } from "../../core/scan.js";
import { knownSite } from "../../core/site.js";
import type { Report } from "../../linter/project.js";
import type { Sign } from "../../linter/results.js";
import { named } from "../../report/words.js";
import type { Workspace } from "../project/open.js";
import { type Diagnostic, diagnosticsIn } from "./diagnostics.js";
import { keepingInlineTests } from "./inline-tests.js";
import { type Survey, survey } from "./survey.js";
import { type Fix, wholeFixes } from "./whole.js";

/** Which rules are applied to the sources, and which to the tests. */
export interface Plan {
  inSources: string[];
  inTests: string[];
}

interface Narrowing {
  /** Only these files are fixed, which is quicker. */
  files?: string[];
  unsafe?: boolean;
}

export const everywhere = (rules: string[]): Plan => ({ inSources: rules, inTests: rules });

/** A set that lacks only so many rules is probably what remains after some were found guilty. */
const MAX_LEFT_OUT = 10;
const MAX_FOLLOWING_PASSES = 3;
const STUMBLES = { syntax: "broke the syntax and took the fix back", crash: "crashed", fixpoint: "never settled" };

/** Applies any set of rules to the pristine project. Patches do not stack, so the linter itself combines them. */
export class Fixer {
  /** The rules that change a file, by themselves or after another has. */
  rules: string[] = [];
  /** Rules that the linter could not apply, in some file or at all, with why. */
  readonly failed = new Map<string, string>();
  /** Files in which a fix is left out because it changes a test inside them. */
  readonly skipped = new Map<string, Skipped>();
  private readonly byRule: Map<string, Report[]>;
  private readonly byFile: Map<string, Report[]>;
  /** For each file, the rules that must not fix it, though they may fix others in the same call. */
  private readonly barred: Map<string, string[]>;
  /** For each file, the rules that have a fix there only once others are applied, with their line in the pristine text. */
  private readonly followers = new Map<string, { rule: string; line: number }[]>();
  private readonly diagnostics = new Map<string, Diagnostic[]>();
  private readonly results = new Map<string, Promise<Files>>();
  private readonly inTurn = pLimit(CORES);

  private constructor(
    private readonly workspace: Workspace,
    readonly survey: Survey,
  ) {
    this.byRule = groupBy(survey.reports, ({ rule }) => rule);
    this.byFile = groupBy(survey.reports, ({ file }) => file);
    // A rule that only follows others must not fix what it reported before them, as nobody asked for that.
    const unasked = [...groupBy(survey.unasked, ({ file }) => file)];
    this.barred = new Map(unasked.map(([file, reports]) => [file, unique(reports.map(({ rule }) => rule))]));
  }

  static async open(workspace: Workspace, note: (text: string) => void = () => {}): Promise<Fixer> {
    const fixer = await Fixer.withReportedRules(workspace);
    const earlier =
      workspace.earlier &&
      (await Fixer.withReportedRules(workspace.earlier).catch((error: unknown) => {
        // An upgrade often comes with a config that the earlier release refuses.
        if (!(error instanceof SetupError)) throw error;
        note(`All fixes are tested, because ${error.message}`);
      }));
    if (earlier) await fixer.leaveOutUnchanged(earlier);
    for (let pass = 0; pass < MAX_FOLLOWING_PASSES && (await fixer.addFollowers()); pass++);
    return fixer;
  }

  private static async withReportedRules(workspace: Workspace): Promise<Fixer> {
    const fixer = new Fixer(workspace, await survey(workspace));
    const ids = [...fixer.byRule.keys()].sort();
    const changes = await Promise.all(ids.map((id) => fixer.changesAnything(id)));
    fixer.rules = ids.filter((_, index) => changes[index] === true);
    const [failure] = changes;
    if (changes.every((it) => it instanceof SetupError) && failure) throw failure;
    return fixer;
  }

  private async changesAnything(rule: string): Promise<boolean | SetupError> {
    if (this.byRule.get(rule)?.some(({ edits }) => edits)) return true;
    const changed = await orSetupError(this.alone(rule));
    if (!(changed instanceof SetupError)) return changed.size > 0;
    this.failed.set(rule, changed.message);
    return changed;
  }

  private async leaveOutUnchanged(earlier: Fixer): Promise<void> {
    const isSame = async (rule: string) =>
      earlier.rules.includes(rule) && isDeepStrictEqual(await this.alone(rule), await earlier.alone(rule));
    const same = await Promise.all(this.rules.map(isSame));
    this.rules = this.rules.filter((_, index) => !same[index]);
    for (const rule of earlier.failed.keys()) if (!this.rules.includes(rule)) this.failed.delete(rule);
  }

  /** One fix can call for another, as when it leaves an import unused. Says whether a rule was added. */
  private async addFollowers(): Promise<boolean> {
    const { projectLinter, sources, unsafe } = this.workspace;
    const changed = await this.apply(everywhere(this.rules));
    if (changed.size === 0) return false;
    const linted = await orSetupError(projectLinter.lint({ unsafe, texts: changed, changed }));
    // Some linters refuse code that does not compile. The tests will find the fix that did that.
    const reports = linted instanceof SetupError ? [] : linted.reports;
    const isNew = ({ file, rule, fixable }: Report) =>
      fixable &&
      changed.has(file) &&
      this.survey.ruleNamed(rule).fixable &&
      !this.barred.get(file)?.includes(rule) &&
      !this.byFile.get(file)?.some((it) => it.rule === rule);
    const added = reports.filter(isNew).filter(({ rule }) => !this.rules.includes(rule) && !this.byRule.has(rule));
    for (const [file, ofFile] of groupBy(reports.filter(isNew), ({ file }) => file)) {
      const hunks = hunksIn(file, sources.get(file) ?? "", changed.get(file) ?? "");
      const traced = ofFile.map(({ rule, line }) => ({ rule, line: originOf(line, hunks).first }));
      this.followers.set(file, [...(this.followers.get(file) ?? []), ...traced]);
    }
    const rules = unique([...this.rules, ...added.map(({ rule }) => rule)]).sort();
    if (added.length === 0 || isDeepStrictEqual(await this.apply(everywhere(rules)), changed)) return false;
    this.rules = rules;
    return true;
  }

  /** The files that a plan changes, as they then are. */
  async apply({ inSources, inTests }: Plan, { files, unsafe = this.workspace.unsafe }: Narrowing = {}): Promise<Files> {
    const part = (rules: string[], isTest: boolean) => {
      const paths = this.filesOf(rules, isTest).filter((file) => files?.includes(file) ?? true);
      if (files) return this.run(rules, unsafe, paths);
      const key = `${isTest} ${unsafe} ${rules.toSorted()}`;
      const result = this.results.get(key) ?? this.run(rules, unsafe, paths);
      // The sets of a search are rarely asked for twice, and would fill the memory.
      if (rules.length === 1 || rules.length >= this.rules.length - MAX_LEFT_OUT) this.results.set(key, result);
      return result;
    };
    const [sources, tests] = await Promise.all([part(inSources, false), part(inTests, true)]);
    return new Map([...sources, ...tests]);
  }

  /** From now on, the rule leaves these files of tests as they are. */
  leaveOut(rule: string, files: string[]): void {
    const ofRule = this.byRule.get(rule) ?? [];
    this.byRule.set(
      rule,
      ofRule.filter(({ file }) => !files.includes(file)),
    );
    for (const file of files) this.barred.set(file, [...(this.barred.get(file) ?? []), rule]);
    for (const key of this.results.keys()) if (key.startsWith("true")) this.results.delete(key);
  }

  alone(rule: string): Promise<Files> {
    return this.apply(everywhere([rule]));
  }

  /** Where a rule reports, in the sources or in the tests. */
  reportsOf(rule: string, isTest: boolean): Report[] {
    return this.byRule.get(rule)?.filter(({ file }) => this.workspace.tests.has(file) === isTest) ?? [];
  }

  filesOf(rules: string[], isTest: boolean): string[] {
    return unique(rules.flatMap((rule) => this.reportsOf(rule, isTest).map(({ file }) => file)));
  }

  async sitesOf(plan: Plan): Promise<KnownSite[]> {
    const hunks = hunksBetween(this.workspace.sources, await this.apply(plan));
    return joinTouching(hunks).map(knownSite);
  }

  /**
   * What a plan changes, as whole fixes. Where the linter gives no edits, one fix is all of a rule's changes in a file.
   * `isFine` cuts those up as far as seems safe, to point at a break; such pieces are never offered.
   */
  async fixesOf(plan: Plan, { isFine = false, ...narrowing }: Narrowing & { isFine?: boolean } = {}): Promise<Fix[]> {
    const { workspace } = this;
    const fixes: Fix[][] = [];
    for (const [file, fixed] of [...(await this.apply(plan, narrowing))].sort(([a], [b]) => (a < b ? -1 : 1))) {
      const original = workspace.sources.get(file) ?? "";
      const rules = this.allowedIn(file, workspace.tests.has(file) ? plan.inTests : plan.inSources);
      const untold = this.byFile.get(file)?.filter(({ rule, edits }) => !edits && rules.includes(rule)) ?? [];
      const diagnostics = this.diagnosticsOf(file, rules);
      for (const rule of unique(untold.map(({ rule }) => rule))) {
        const pieces = hunksIn(file, original, (await this.alone(rule)).get(file) ?? original);
        if (!isFine) diagnostics.push({ rule, pieces });
        else for (const piece of joinTouching(pieces)) diagnostics.push({ rule, pieces: [piece] });
      }
      const ofFile = wholeFixes(workspace, file, original, fixed, diagnostics);
      const later = this.followers.get(file)?.filter(({ rule }) => rules.includes(rule)) ?? [];
      for (const hunk of ofFile.flatMap(({ hunks }) => hunks).filter((it) => it.rules.length === 0)) {
        const [nearest] = later.toSorted((a, b) => Math.abs(a.line - hunk.line) - Math.abs(b.line - hunk.line));
        hunk.rules = nearest ? [nearest.rule] : unique(diagnostics.map(({ rule }) => rule));
      }
      fixes.push(ofFile);
      // Syntax trees are freed only between turns of the event loop.
      await setImmediate();
    }
    return fixes.flat();
  }

  private diagnosticsOf(file: string, rules: string[]): Diagnostic[] {
    const all =
      this.diagnostics.get(file) ??
      diagnosticsIn(file, this.workspace.sources.get(file) ?? "", this.byFile.get(file) ?? []);
    this.diagnostics.set(file, all);
    return all.filter(({ rule }) => rules.includes(rule));
  }

  private allowedIn(file: string, rules: string[]): string[] {
    return rules.filter((rule) => !this.barred.get(file)?.includes(rule));
  }

  private async run(ids: string[], unsafe: boolean, paths: string[]): Promise<Files> {
    const batches = [...groupBy(paths, (file) => `${this.allowedIn(file, ids)}`).values()];
    const results = await Promise.all(
      batches.map((files) => this.fix(this.allowedIn(files[0] ?? "", ids), unsafe, files)),
    );
    return new Map(results.flat());
  }

  private async fix(ids: string[], unsafe: boolean, paths: string[]): Promise<[string, string][]> {
    const { workspace } = this;
    const { written, signs } = await this.inTurn(() =>
      workspace.projectLinter.fix(ids.map(this.survey.ruleNamed), unsafe, paths),
    );
    for (const sign of signs) await this.blame(sign, ids, unsafe, paths);
    return paths.flatMap((file): [string, string][] => {
      const [original = "", bytes] = [workspace.sources.get(file), written.get(file)];
      if (!bytes || !isUtf8(bytes)) return [];
      const fixed = bytes.toString();
      const text = keepingInlineTests(workspace, file, original, fixed, () => this.diagnosticsOf(file, ids));
      if (text !== fixed) this.skipped.set(file, { file, reason: "the lines of a test inside it" });
      return text === original ? [] : [[file, text]];
    });
  }

  /** Notes the rule on which the linter failed. A set is to blame only where none of its rules is. */
  private async blame({ file, failure }: Sign, ids: string[], unsafe: boolean, paths: string[]): Promise<void> {
    const there = paths.filter((path) => !file || basename(path) === file);
    const reported = there.flatMap((path) => this.byFile.get(path) ?? []).map(({ rule }) => rule);
    const rules = ids.filter((id) => reported.includes(id));
    const isBlamed = () => rules.some((rule) => this.failed.has(rule));
    if (rules.length > 1 && !isBlamed()) await Promise.all(rules.map((rule) => this.fix([rule], unsafe, there)));
    if (isBlamed()) return;
    const words = `${named(this.workspace.linter.tool)} ${STUMBLES[failure.kind]} in ${file || "a file"}, so that fix is untested.`;
    for (const rule of rules) this.failed.set(rule, words);
  }
}
