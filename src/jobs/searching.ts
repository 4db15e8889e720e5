// What a hunt and a sweep have in common.

import { randomInt } from "node:crypto";
import type { RunEvent } from "../core/event.js";
import type { Program } from "../core/program.js";
import { UserSeeds } from "../generate/user-seeds.js";
import { measuredAgainst } from "../hunt/against.js";
import { NoSeedsError } from "../hunt/obstacle.js";
import { openRival } from "../hunt/open.js";
import { buildNamed } from "../linter/choice.js";
import type { Workbench } from "../oracle/subject.js";
import { type Context, refuseUpload } from "./services.js";
import { withStore } from "./store.js";
import type { Searching } from "./task.js";

const DEFAULT_ROUNDS = 2;
/** A remote sandbox bills by CPU time, so by default it screens only this much of a batch. */
const REMOTE_BATCHES = 0.5;
/** Of the models' budget, what searching may use. The rest is for grades and look-ups. */
const SEARCH_SHARE = 0.55;

export const seedOf = ({ seed }: Searching): number => seed ?? randomInt(1_000_000);

/** What a model wrote in earlier hunts, by rule. */
export const keptFor = async ({ model }: Searching, tool: string): Promise<Map<string, Program[]>> =>
  model === false ? new Map() : withStore((store) => store.seeds.byRule(tool));

export function searchFor(task: Searching, { language, sandbox }: Workbench, context: Context) {
  const { models, sendCode, signal, note } = context;
  return {
    signal,
    programs:
      task.programs ??
      (sandbox.guest?.remote && !task.time ? Math.ceil(language.spec.harness.programs * REMOTE_BATCHES) : undefined),
    userSeeds: new UserSeeds(task.seeds ?? [], language, note),
    help: models && { models: models.share(SEARCH_SHARE), rounds: task.rounds ?? DEFAULT_ROUNDS, sendCode },
  };
}

export function refuseOwnFiles(task: Searching): void {
  if (task.seeds) refuseUpload(task, "the files of --seeds");
  if (task.bin) refuseUpload(task, "the build of --bin, with the package that holds it");
}

/** The run, measured against the other build where the task names one. That build is opened first, to fail early. */
export async function compared(
  { against, ...task }: Searching,
  tested: Workbench,
  context: Context,
  run: () => AsyncIterable<RunEvent> | Promise<AsyncIterable<RunEvent>>,
  runOn: (other: Workbench) => AsyncIterable<RunEvent>,
): Promise<AsyncIterable<RunEvent>> {
  if (!against) return run();
  if (buildNamed(tested.linter.tool.id, against).bin) refuseUpload(task, "the build of --against");
  const other = await openRival(tested, { ...task, against }, context);
  async function* theirs() {
    try {
      yield* runOn(other);
    } catch (error) {
      // A rule that fixes nothing there has nothing that could have been mended.
      if (!(error instanceof NoSeedsError)) throw error;
    }
  }
  return measuredAgainst(await run(), { tested, other }, theirs, context.signal);
}
