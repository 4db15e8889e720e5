import { UnjudgedError } from "../core/errors.js";
import type { RunEvent } from "../core/event.js";
import type { Program } from "../core/program.js";
import { streamOf } from "../core/stream.js";
import type { Subject } from "../oracle/subject.js";
import { createScreen } from "../screen/screen.js";
import { Investigator } from "./investigator.js";
import { type Allowance, Search } from "./search.js";
import { findSeeds, whyNoSeeds } from "./seeding.js";

export interface HuntOptions extends Allowance {
  seed: number;
  userFiles: Program[];
  /** Aborting ends the hunt early, with what it has confirmed. */
  signal: AbortSignal;
}

const ROUNDS_PER_FULL_EXAMINATION = 12;
const MAX_LESSER_SUSPECTS = 18;

/** Hunts one rule: find seeds, then alternate between screening their mutants and examining what differs. */
export const hunt = (subject: Subject, options: HuntOptions): AsyncIterable<RunEvent> =>
  streamOf(async (emit) => {
    emit({ type: "started", command: "hunt", tool: subject.linter.tool, rule: subject.rule.id, seed: options.seed });
    emit({ type: "stage", stage: "seeding" });
    const screen = createScreen(subject);
    const seeding = await findSeeds(subject, screen, options.userFiles);
    if (seeding.seeds.length === 0) throw new UnjudgedError(await whyNoSeeds(subject, seeding.tried));

    const investigator = new Investigator(subject, screen, (finding) => {
      search.stats.confirmed++;
      emit({ type: "finding", finding });
    });
    const search: Search = new Search(subject, screen, investigator, seeding, options.seed);
    try {
      while (search.within(options)) {
        emit({ type: "stage", stage: "searching" });
        await search.round(options, () => emit({ type: "progress", stats: { ...search.stats } }));
        emit({ type: "stage", stage: "confirming" });
        const isLast = !search.within(options);
        if (isLast || search.rounds % ROUNDS_PER_FULL_EXAMINATION === 0)
          await investigator.examineAll(MAX_LESSER_SUSPECTS);
        else await investigator.examinePromising();
      }
    } catch (error) {
      if (!options.signal.aborted) throw error;
    }
    const left = investigator.unexamined;
    if (left > 0) emit({ type: "note", text: `${left} lesser suspects were left unexamined.` });
    emit({ type: "finished", stats: { ...search.stats } });
  });
