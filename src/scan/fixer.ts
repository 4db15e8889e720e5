import { isUtf8 } from "node:buffer";
import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import pLimit from "p-limit";
import { hunksBetween, withHunks } from "../changes/hunks.js";
import { groupBy, unique } from "../core/collections.js";
import { SetupError } from "../core/errors.js";
import { CORES } from "../core/machine.js";
import type { Hunk, Unread } from "../core/scan.js";
import type { Report } from "../linter/project.js";
import type { Rule } from "../linter/rules.js";
import { named } from "../report/words.js";
import type { Workspace } from "./open.js";
import type { Files } from "./sources.js";

/** A set that lacks only so many rules is probably what remains after some were found guilty. */
const MAX_LEFT_OUT = 10;

const STUMBLES = { syntax: "broke the syntax and took the fix back", crash: "crashed", fixpoint: "never settled" };

/** What the linter reports in the files that may be fixed, for the rules that were asked for. */
export async function reportsIn({
  projectLinter,
  scope,
  sources,
  unsafe,
}: Workspace): Promise<{ reports: Report[]; unread: Unread[] }> {
  const isAsked = (rule: string) => scope.kind !== "named" || scope.rules.some(({ id }) => id === rule);
  const { reports, unread } = await projectLinter.lint({ unsafe, texts: sources });
  return {
    reports: reports.filter(({ file, rule }) => sources.has(file) && isAsked(rule)),
    unread: unread.filter(({ file }) => sources.has(file)),
  };
}

/** Applies any set of rules to the pristine project. Patches do not stack, so the linter itself combines them. */
export class Fixer {
  /** The rules that change a file. */
  rules: string[] = [];
  /** Rules that the linter could not apply, with its words. */
  readonly failed = new Map<string, string>();
  /** Rules on which the linter failed in some file. Their fixes to the others are tested. */
  readonly stumbled = new Map<string, string>();
  private readonly results = new Map<string, Promise<Files>>();
  private readonly ownHunks = new Map<string, Hunk[]>();
  private readonly inTurn = pLimit(CORES);

  private constructor(
    private readonly workspace: Workspace,
    private readonly reported: Map<string, { rule: Rule; files: string[] }>,
    readonly unread: Unread[],
  ) {}

  static async open(workspace: Workspace, note: (text: string) => void = () => {}): Promise<Fixer> {
    const [catalogue, { reports, unread }] = await Promise.all([workspace.linter.rules(), reportsIn(workspace)]);
    const fixable = groupBy(
      reports.filter((report) => report.fixable),
      ({ rule }) => rule,
    );
    const reported = [...fixable].flatMap(([id, ofRule]) => {
      // A project may load plugins that the catalogue does not know.
      const rule = catalogue.find((known) => known.id === id) ?? ({ id, fixable: true } as Rule);
      return rule.fixable ? [[id, { rule, files: unique(ofRule.map(({ file }) => file)) }] as const] : [];
    });
    const fixer = new Fixer(workspace, new Map(reported), unread);
    const ids = reported.map(([id]) => id).sort();
    const changes = await Promise.all(ids.map((id) => fixer.changesAnything(id)));
    fixer.rules = ids.filter((_, index) => changes[index]);
    const [failure] = fixer.failed.values();
    if (failure && fixer.failed.size === ids.length) throw new SetupError(failure);
    const earlier =
      workspace.earlier &&
      (await Fixer.open(workspace.earlier).catch((error: unknown) => {
        // An upgrade often comes with a config that the earlier release refuses.
        if (!(error instanceof SetupError)) throw error;
        note(`All fixes are tested, because ${error.message}`);
      }));
    if (earlier) await fixer.leaveOutUnchanged(earlier);
    return fixer;
  }

  private async leaveOutUnchanged(earlier: Fixer): Promise<void> {
    const isSame = async (rule: string) =>
      earlier.rules.includes(rule) && isDeepStrictEqual(await this.apply([rule]), await earlier.apply([rule]));
    const same = await Promise.all(this.rules.map(isSame));
    this.rules = this.rules.filter((_, index) => !same[index]);
    for (const rule of earlier.stumbled.keys()) if (!this.rules.includes(rule)) this.stumbled.delete(rule);
  }

  /** The sources that these rules change, as they then are. */
  apply(rules: string[], unsafe = this.workspace.unsafe): Promise<Files> {
    const key = `${unsafe} ${rules.toSorted()}`;
    const result = this.results.get(key) ?? this.inTurn(() => this.run(rules, unsafe));
    // The sets of a search are rarely asked for twice, and would fill the memory.
    if (rules.length === 1 || rules.length >= this.rules.length - MAX_LEFT_OUT) this.results.set(key, result);
    return result;
  }

  /** The same on some files only, which is quicker. */
  applyTo(files: string[], rules: string[]): Promise<Files> {
    return this.inTurn(() => this.run(rules, this.workspace.unsafe, files));
  }

  async hunksOf(rules: string[], unsafe?: boolean): Promise<Hunk[]> {
    return hunksBetween(this.workspace.sources, await this.apply(rules, unsafe));
  }

  /** What one rule changes alone. */
  async sitesOf(rule: string): Promise<Hunk[]> {
    const hunks = this.ownHunks.get(rule) ?? (await this.hunksOf([rule]));
    this.ownHunks.set(rule, hunks);
    return hunks;
  }

  private async changesAnything(rule: string): Promise<boolean> {
    try {
      return (await this.apply([rule])).size > 0;
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      this.failed.set(rule, error.message);
      return false;
    }
  }

  private async run(ids: string[], unsafe: boolean, only?: string[]): Promise<Files> {
    const { linter, projectLinter, sources } = this.workspace;
    const entries = ids.flatMap((id) => this.reported.get(id) ?? []);
    const paths = unique(entries.flatMap(({ files }) => files)).filter((file) => only?.includes(file) ?? true);
    if (paths.length === 0) return new Map();
    const { written, signs } = await projectLinter.fix(
      entries.map(({ rule }) => rule),
      unsafe,
      paths,
    );
    for (const { file, failure } of signs) {
      const there = entries.filter(({ files }) => !file || files.some((path) => basename(path) === file));
      const rules = there.map(({ rule }) => rule.id);
      // Each rule is applied alone first, so a set is to blame only where none of its rules is.
      if (rules.some((rule) => this.stumbled.has(rule))) continue;
      const words = `${named(linter.tool)} ${STUMBLES[failure.kind]} in ${file || "a file"}, so that fix is untested.`;
      for (const rule of rules) this.stumbled.set(rule, words);
    }
    const fixed = [...written].filter(([file, bytes]) => sources.has(file) && isUtf8(bytes));
    const changed = fixed.map(([file, bytes]) => [file, this.keepingInlineTests(file, bytes.toString())] as const);
    return new Map(changed.filter(([file, text]) => text !== sources.get(file)));
  }

  /** Tests that live in a source file must stay as they are, like any other. */
  private keepingInlineTests(file: string, fixed: string): string {
    const { sources, spec } = this.workspace;
    const original = sources.get(file) ?? "";
    const tests = spec.inlineTests
      ? [...original.replaceAll("\r", "").matchAll(new RegExp(spec.inlineTests, "gm"))]
      : [];
    if (tests.length === 0) return fixed;
    // A test may move in or out with its function, and no more.
    const bare = (line: string) => line.replace(/^\s+|\r?\n$/g, "");
    const testLines = new Set(tests.flatMap(([block]) => block.split("\n").map(bare)));
    const keepsTests = ({ removed, added }: Hunk) =>
      removed.map(bare).every((line) => !testLines.has(line) || added.map(bare).includes(line));
    return withHunks(sources, hunksBetween(sources, new Map([[file, fixed]])).filter(keepsTests)).get(file) ?? original;
  }
}
