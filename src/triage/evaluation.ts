import { readFileSync } from "node:fs";
import { type Finding, RANKS, type Rank } from "../core/finding.js";
import { packagePath } from "../core/paths.js";

/** A real finding with a model-labelled rank, given without sight of fixhunt's own. */
export interface Labelled {
  label: Rank;
  finding: Finding;
}

export interface Score {
  right: number;
  of: number;
  /** For each label, how often each answer was given. */
  confusion: Record<Rank, Record<Rank, number>>;
}

export const labelledFindings = (): Labelled[] =>
  JSON.parse(readFileSync(packagePath("specs", "judge-eval", "findings.json"), "utf8"));

export function scoreOf(labelled: Labelled[], answer: (it: Labelled) => Rank): Score {
  const row = () => ({ likely: 0, contrived: 0, intended: 0 });
  const confusion = { likely: row(), contrived: row(), intended: row() };
  for (const it of labelled) confusion[it.label][answer(it)]++;
  return { right: RANKS.reduce((sum, rank) => sum + confusion[rank][rank], 0), of: labelled.length, confusion };
}
