import pLimit from "p-limit";
import { uniqueBy, zip } from "../core/collections.js";
import type { RunEvent } from "../core/event.js";
import { CORES } from "../core/machine.js";
import { clipped } from "../core/text.js";
import { type Attempt, type Lesson, writePrograms } from "../generate/author.js";
import type { Seed } from "../generate/mutation.js";
import { type Confirmation, confirm } from "../oracle/confirm.js";
import type { Subject } from "../oracle/subject.js";
import type { Models } from "../services/models/models.js";
import type { Seeding } from "./seeding.js";

const PATIENCE_SECONDS = 2;

/** A model's part in a hunt. */
export interface Help {
  models: Models;
  rounds: number;
  /** Whether programs that come from the user's files may be sent to it. */
  sendCode: boolean;
}

interface Imagining extends Help {
  /** What the model is shown of the fix. */
  seeds: Seed[];
  options?: string;
}

/** What a program's run tells the model, and whether the program is of use. */
function outcomeOf(result: Confirmation): { words: string; isSeed?: true } {
  if (!result.evidence && result.verdict !== "same") return { words: clipped(result.detail, 240) };
  const { before } = result.evidence ? result.evidence : result;
  if (before.status !== 0) return { words: `It fails even before the fix: ${before.error ?? before.status}.` };
  if (result.evidence) return { words: "It found a bug. Look for other causes now.", isSeed: true };
  return { words: "It was fixed, but the fix made no difference.", isSeed: true };
}

/** Has a model write programs in rounds, and judges each alone in fresh sandboxes. Those that trigger become seeds. */
export async function imagine(subject: Subject, how: Imagining, emit: (event: RunEvent) => void): Promise<Seeding> {
  const seeding: Seeding = { seeds: [], differing: [], tried: [] };
  const lessons: Lesson[] = [];
  for (let round = 1; round <= how.rounds; round++) {
    const written = await writePrograms(how.models, subject, { ...how, lessons });
    if (!written) continue;
    const isNew = ({ text }: Attempt) => seeding.tried.every((earlier) => earlier.text !== text);
    const attempts = uniqueBy(written.attempts, ({ text }) => text).filter(isNew);
    const results = await pLimit(CORES).map(attempts, (attempt) => confirm(subject, attempt, PATIENCE_SECONDS));
    const kept = zip(attempts, results).flatMap(([attempt, result]) => {
      const { hazard: _, ...program } = attempt;
      const { words, isSeed } = outcomeOf(result);
      lessons.push({ attempt, outcome: words });
      seeding.tried.push(program);
      if (!isSeed) return [];
      const { evidence } = result;
      const fixed = (result.verdict === "same" ? result.fixed : evidence?.fixed) ?? program.text;
      const seed: Seed = { ...program, source: "model", fixed, unmutated: program.text, inherited: [] };
      seeding.seeds.push(seed);
      if (evidence) {
        const screened = { ...evidence, verdict: "differs", difference: evidence } as const;
        seeding.differing.push({ seed, screened });
      }
      return program;
    });
    const { linter, rule } = subject;
    const verdicts = results.map(({ verdict }) => verdict);
    emit({ type: "imagined", tool: linter.tool.id, rule: rule.id, round, hazards: written.hazards, verdicts, kept });
  }
  return seeding;
}
