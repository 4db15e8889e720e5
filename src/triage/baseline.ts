import { existsSync } from "node:fs";
import { Type } from "@sinclair/typebox";
import writeFileAtomic from "write-file-atomic";
import { uniqueBy, zip } from "../core/collections.js";
import { SetupError } from "../core/errors.js";
import { bugKey, type Finding } from "../core/finding.js";
import type { Break } from "../core/scan.js";
import { Closed, validated } from "../core/schema.js";
import { jsonDocument } from "../report/json.js";
import { BreakEntry, isAccepted, isVaguelyAccepted, withAccepted } from "./accepted-breaks.js";
import { findingsIn, readJson } from "./exported.js";
import { identified, isKin, isPolished, type Written } from "./written.js";

const FORMAT = 2;
const Contents = Closed({
  format: Type.Union([Type.Literal(1), Type.Literal(FORMAT)]),
  findings: Type.Array(Type.Unknown()),
  breaks: Type.Array(BreakEntry),
});

/** What a finding's program becomes when it is reduced and polished; undefined where it no longer shows its bug. */
export type Polish = (finding: Finding) => Promise<Finding | undefined>;

/** A fix that has become safe is news. */
const covers = (entry: Finding, finding: Finding) =>
  bugKey(entry) === bugKey(finding) && (entry.labelledSafe || !finding.labelledSafe);

const keyOf = (entry: Written) => `${bugKey(entry)} ${entry.labelledSafe}`;

/** Accepted findings, in a file that is kept in git. */
export class Baseline {
  private identifying?: Promise<Finding[]>;

  private constructor(
    readonly path: string,
    private readonly entries: Written[],
    private readonly breaks: BreakEntry[],
    private readonly toolFiles?: string[],
  ) {}

  /** A missing file is an error unless it is about to be written: a wrong path must not pass for an empty baseline. */
  static read(path: string, mayBeNew: boolean, toolFiles?: string[]): Baseline {
    if (!existsSync(path)) {
      if (mayBeNew) return new Baseline(path, [], []);
      throw new SetupError(`There is no baseline ${path}. --update-baseline makes one.`);
    }
    const contents = validated(Contents, readJson(path), path);
    return new Baseline(path, findingsIn(contents, path), contents.breaks, toolFiles);
  }

  /** Whether it has this bug. An entry that was never polished may show another group than a hunt gives its bug. */
  async accepts(finding: Finding, polish?: Polish): Promise<boolean> {
    // The groups in the file are those of the release that wrote them.
    this.identifying ??= identified(this.entries, this.toolFiles);
    const kin = zip(this.entries, await this.identifying).filter(([entry]) => isKin(entry, finding));
    if (kin.some(([, entry]) => covers(entry, finding))) return true;
    for (const [written, entry] of kin) {
      const polished = isPolished(written) ? undefined : await polish?.(entry);
      if (polished && covers({ ...entry, group: polished.group }, finding)) return true;
    }
    return false;
  }

  acceptsBreak(broken: Break): boolean {
    return isAccepted(this.breaks, broken);
  }

  /** Whether an entry that format 1 wrote may have meant this break. */
  mayHaveMeant(broken: Break): boolean {
    return isVaguelyAccepted(this.breaks, broken);
  }

  /** Keeps every finding as it was written, and removes only the breaks that it replaces: a run covers only some rules. */
  async add(found: Finding[], broken: Break[]): Promise<void> {
    const bare = found.map(({ advisory: _, status: __, standing: ___, ...finding }) => finding);
    const findings = [...this.entries, ...uniqueBy(bare, keyOf)].sort(
      (a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)),
    );
    const breaks = broken.reduce(withAccepted, this.breaks);
    await writeFileAtomic(this.path, jsonDocument({ format: FORMAT, findings, breaks })).catch((error: Error) => {
      throw new SetupError(`Cannot write the baseline ${this.path}: ${error.message}. The findings are stored.`);
    });
  }
}
