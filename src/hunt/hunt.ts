import { OverBudgetError } from "../core/budget.js";
import { uniqueBy } from "../core/collections.js";
import { FixhuntError } from "../core/errors.js";
import type { RunEvent } from "../core/event.js";
import type { Program } from "../core/program.js";
import { streamOf } from "../core/stream.js";
import type { Experience } from "../generate/mutator.js";
import type { Subject } from "../oracle/subject.js";
import { createScreen, type Screen } from "../screen/screen.js";
import { type Help, imagine } from "./imagination.js";
import { Investigator } from "./investigator.js";
import { NoSeedsError, obstacleIn } from "./obstacle.js";
import { type Allowance, Search } from "./search.js";
import { findSeeds, keptSeeds, type Seeding, type SeedRequest } from "./seeding.js";

interface HuntOptions extends Allowance, SeedRequest {
  seed: number;
  help?: Help;
  /** What a model wrote for this rule in earlier hunts. */
  kept?: Program[];
  /** Fails where the search is cut short, even after a finding. */
  wholeOrNothing?: boolean;
  /** Further seconds that it may take, as long as each round finds a new bug. */
  overtime?: number;
  /** How many unpromising suspects to examine at a time. */
  lesserSuspects?: number;
  /** What has worked on other rules. The hunt adds to it. */
  experience?: Experience;
  /** Aborting ends the hunt early, with what it has confirmed. */
  signal: AbortSignal;
}

type Emit = (event: RunEvent) => void;

const ROUNDS_PER_FULL_EXAMINATION = 12;
const LESSER_SUSPECTS = 12;
/** Of the hunt's allowance, what mutation gets again for the model's programs. */
const FURTHER_SLICE = 0.5;

/** Hunts one rule: find seeds, screen their mutants and examine what differs, then do the same with a model's. */
export const hunt = (subject: Subject, options: HuntOptions): AsyncIterable<RunEvent> =>
  streamOf(async (emit) => {
    const { help, seconds, programs } = options;
    emit({ type: "started", command: "hunt", tool: subject.linter.tool, rule: subject.rule.id, seed: options.seed });
    emit({ type: "stage", stage: "seeding" });
    const screen = createScreen(subject);
    const seeding = await findSeeds(subject, screen, options);
    const fromModel = () => modelSeeds(subject, screen, seeding, options, emit);
    // In a paid sandbox the model's programs wait, so that they cannot starve the search.
    let imagining = subject.sandbox.guest?.remote && seeding.seeds.length > 0 ? undefined : fromModel();
    // It is awaited only after the search, which may fail first.
    imagining?.catch(() => {});
    if (seeding.seeds.length === 0 && !(await imagining)?.seeds.length)
      throw new NoSeedsError(subject.rule.id, await obstacleIn(subject, seeding.tried));

    const investigator: Investigator = new Investigator(subject, screen, help, (finding) => {
      stats.confirmed = investigator.confirmed;
      emit({ type: "finding", finding });
    });
    const search = new Search(subject, screen, investigator, options.seed, options.experience ?? new Map());
    const { stats } = search;
    let hasSearched = false;
    let cutShort: string | undefined;
    try {
      search.startFrom(seeding);
      await pursue(search, investigator, options, emit);
      hasSearched = seeding.seeds.length > 0;
      if (help) emit({ type: "stage", stage: "waiting for the model" });
      imagining ??= fromModel();
      search.startFrom(await imagining);
      const further = { seconds: seconds * FURTHER_SLICE, programs: Math.ceil(programs * FURTHER_SLICE) };
      await pursue(search, investigator, { ...options, ...further }, emit);
    } catch (error) {
      // A hunt that was cut short must not read as "no bugs", but the model's part is a bonus that money may not reach.
      const canEnd =
        error instanceof OverBudgetError
          ? hasSearched || (stats.confirmed > 0 && !options.wholeOrNothing)
          : hasSearched && error instanceof FixhuntError && !options.wholeOrNothing;
      if (canEnd) cutShort = `The hunt ends early. ${(error as Error).message}`;
      else if (!options.signal.aborted) throw error;
    }
    if (cutShort) emit({ type: "note", text: cutShort });
    const left = investigator.unexamined;
    if (left > 0) emit({ type: "note", text: `Suspects left unexamined: ${left}.` });
    emit({ type: "finished", stats: { ...stats }, cutShort });
  });

/** What a model wrote for this rule before, and what it writes now. */
async function modelSeeds(
  subject: Subject,
  screen: Screen,
  shown: Seeding,
  hunt: HuntOptions,
  emit: Emit,
): Promise<Seeding> {
  const { help, kept = [], options } = hunt;
  const parts = await Promise.all([
    help && imagine(subject, { ...help, seeds: shown.seeds, options }, emit),
    keptSeeds(
      subject,
      screen,
      kept.map((program) => ({ ...program, options })),
    ),
  ]);
  const seeds = uniqueBy(
    parts.flatMap((part) => part?.seeds ?? []),
    ({ text }) => text,
  );
  return { seeds, differing: parts.flatMap((part) => part?.differing ?? []), tried: [] };
}

/** Alternates between screening and examining, until a further allowance is used. */
async function pursue(search: Search, investigator: Investigator, options: HuntOptions, emit: Emit): Promise<void> {
  const { overtime = 0, lesserSuspects = LESSER_SUSPECTS, workers } = options;
  const { stats } = search;
  const end = stats.seconds + options.seconds;
  const allowance = { workers, seconds: end, programs: stats.generated + options.programs };
  while (search.within(allowance)) {
    const confirmedBefore = stats.confirmed;
    emit({ type: "stage", stage: "searching" });
    await search.round(allowance, () => emit({ type: "progress", stats: { ...stats } }));
    emit({ type: "stage", stage: "confirming" });
    await investigator.examinePromising();
    if (stats.confirmed > confirmedBefore)
      allowance.seconds = Math.min(end + overtime, stats.seconds + options.seconds);
    const isDue = !search.within(allowance) || search.rounds % ROUNDS_PER_FULL_EXAMINATION === 0;
    if (isDue) await investigator.examineAll(lesserSuspects);
  }
}
