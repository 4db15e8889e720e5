import { existsSync } from "node:fs";
import { Type } from "@sinclair/typebox";
import writeFileAtomic from "write-file-atomic";
import { uniqueBy } from "../core/collections.js";
import { SetupError } from "../core/errors.js";
import { bugKey, type Finding } from "../core/finding.js";
import type { Break } from "../core/scan.js";
import { Closed, validated } from "../core/schema.js";
import { jsonDocument } from "../report/json.js";
import { BreakEntry, isAccepted, isVaguelyAccepted, withAccepted } from "./accepted-breaks.js";
import { findingsIn, readJson } from "./exported.js";

const FORMAT = 2;
const Contents = Closed({
  format: Type.Union([Type.Literal(1), Type.Literal(FORMAT)]),
  findings: Type.Array(Type.Unknown()),
  breaks: Type.Array(BreakEntry),
});

/** Accepted findings, in a file that is kept in git. */
export class Baseline {
  private constructor(
    readonly path: string,
    private readonly findings: Finding[],
    private readonly breaks: BreakEntry[],
  ) {}

  /** A missing file is an error unless it is about to be written: a wrong path must not pass for an empty baseline. */
  static read(path: string, mayBeNew: boolean): Baseline {
    if (!existsSync(path)) {
      if (mayBeNew) return new Baseline(path, [], []);
      throw new SetupError(`There is no baseline ${path}. --update-baseline makes one.`);
    }
    const contents = validated(Contents, readJson(path), path);
    return new Baseline(path, findingsIn(contents, path), contents.breaks);
  }

  /** Whether it has this cause, in any of the guises by which a hunt knows a cause again. */
  async accepts(finding: Finding): Promise<boolean> {
    const { tool, rule, labelledSafe } = finding;
    // A fix that has become safe is news.
    const kin = this.findings.filter(
      (it) => it.tool.id === tool.id && it.rule === rule && (it.labelledSafe || !labelledSafe),
    );
    return kin.some((it) => bugKey(it) === bugKey(finding));
  }

  acceptsBreak(broken: Break): boolean {
    return isAccepted(this.breaks, broken);
  }

  /** Whether an entry that format 1 wrote may have meant this break. */
  mayHaveMeant(broken: Break): boolean {
    return isVaguelyAccepted(this.breaks, broken);
  }

  /** Adds to the file and removes only what that replaces, as a run covers only some rules. */
  async add(found: Finding[], broken: Break[]): Promise<void> {
    const bare = found.map(({ advisory: _, status: __, standing: ___, ...finding }) => finding);
    const keyOf = (finding: Finding) => `${bugKey(finding)} ${finding.labelledSafe}`;
    const findings = uniqueBy([...this.findings, ...bare], keyOf).sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
    const breaks = broken.reduce(withAccepted, this.breaks);
    await writeFileAtomic(this.path, jsonDocument({ format: FORMAT, findings, breaks })).catch((error: Error) => {
      throw new SetupError(`Cannot write the baseline ${this.path}: ${error.message}. The findings are stored.`);
    });
  }
}
