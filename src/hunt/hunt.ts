import type { RunEvent } from "../core/event.js";
import { streamOf } from "../core/stream.js";
import type { Experience } from "../generate/mutator.js";
import type { Subject } from "../oracle/subject.js";
import { createScreen } from "../screen/screen.js";
import { Investigator } from "./investigator.js";
import { NoSeedsError, obstacleIn } from "./obstacle.js";
import { type Allowance, Search } from "./search.js";
import { findSeeds, type SeedRequest } from "./seeding.js";

export interface HuntOptions extends Allowance, SeedRequest {
  seed: number;
  /** Further seconds that it may take, as long as each round finds a new cause. */
  overtime?: number;
  /** How many contrived suspects to examine at a time. */
  lesserSuspects?: number;
  /** What has worked on other rules. The hunt adds to it. */
  experience?: Experience;
  /** Aborting ends the hunt early, with what it has confirmed. */
  signal: AbortSignal;
}

const ROUNDS_PER_FULL_EXAMINATION = 12;
const LESSER_SUSPECTS = 12;

/** Hunts one rule: find seeds, then alternate between screening their mutants and examining what differs. */
export const hunt = (subject: Subject, options: HuntOptions): AsyncIterable<RunEvent> =>
  streamOf(async (emit) => {
    const { overtime = 0, lesserSuspects = LESSER_SUSPECTS } = options;
    emit({ type: "started", command: "hunt", tool: subject.linter.tool, rule: subject.rule.id, seed: options.seed });
    emit({ type: "stage", stage: "seeding" });
    const screen = createScreen(subject);
    const seeding = await findSeeds(subject, screen, options);
    if (seeding.seeds.length === 0) throw new NoSeedsError(subject.rule.id, await obstacleIn(subject, seeding.tried));

    const investigator = new Investigator(subject, screen, (finding) => {
      stats.confirmed++;
      emit({ type: "finding", finding });
    });
    const search = new Search(subject, screen, investigator, seeding, options.seed, options.experience ?? new Map());
    const { stats } = search;
    const allowance = { ...options };
    try {
      while (search.within(allowance)) {
        const confirmedBefore = stats.confirmed;
        emit({ type: "stage", stage: "searching" });
        await search.round(allowance, () => emit({ type: "progress", stats: { ...stats } }));
        emit({ type: "stage", stage: "confirming" });
        await investigator.examinePromising();
        if (stats.confirmed > confirmedBefore) {
          allowance.seconds = Math.min(options.seconds + overtime, stats.seconds + options.seconds);
        }
        const isDue = !search.within(allowance) || search.rounds % ROUNDS_PER_FULL_EXAMINATION === 0;
        if (isDue) await investigator.examineAll(lesserSuspects);
      }
    } catch (error) {
      if (!options.signal.aborted) throw error;
    }
    const left = investigator.unexamined;
    if (left > 0) emit({ type: "note", text: `Lesser suspects left unexamined: ${left}.` });
    emit({ type: "finished", stats: { ...stats } });
  });
