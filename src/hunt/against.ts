import { SetupError } from "../core/errors.js";
import type { RunEvent } from "../core/event.js";
import { bugKey, type Finding, type Standing } from "../core/finding.js";
import type { Workbench } from "../oracle/subject.js";
import { hasBug, replay } from "./replay.js";

interface Builds {
  tested: Workbench;
  other: Workbench;
}

/** A build that refuses one reproducer, as for an option that it does not know, leaves only that one unjudged. */
const isIn = (build: Workbench, finding: Finding) =>
  replay(build, finding).then(
    (result) => hasBug(result, finding),
    (error: unknown) => {
      if (error instanceof SetupError) return undefined;
      throw error;
    },
  );

/** Undefined where the reproducer does not show the bug again on the build that it came from. */
async function isOnlyIn(own: Workbench, rival: Workbench, finding: Finding): Promise<boolean | undefined> {
  const [inOwn, inRival] = await Promise.all([isIn(own, finding), isIn(rival, finding)]);
  if (inRival) return false;
  return inOwn && inRival === false ? true : undefined;
}

/** Gives each finding of a run its standing, and before it finishes hunts the other build for what is now fixed. */
export async function* measuredAgainst(
  events: AsyncIterable<RunEvent>,
  { tested, other }: Builds,
  huntOther: () => AsyncIterable<RunEvent>,
  signal: AbortSignal,
): AsyncIterable<RunEvent> {
  const bugs = new Set<string>();
  // What was confirmed before Ctrl-C must still be stored.
  const unlessAborted = (error: unknown) => {
    if (!signal.aborted) throw error;
    return undefined;
  };
  for await (const event of events) {
    if (event.type === "finding") {
      const { finding } = event;
      bugs.add(bugKey(finding));
      const isNew = await isOnlyIn(tested, other, finding).catch(unlessAborted);
      const standing: Standing = isNew === undefined ? "unjudged" : isNew ? "new" : "still";
      yield { ...event, finding: { ...finding, standing } };
      continue;
    }
    if (event.type === "finished" && !signal.aborted) {
      yield { type: "stage", stage: "hunting the other build" };
      for await (const theirs of huntOther()) {
        if (theirs.type !== "finding" || bugs.has(bugKey(theirs.finding))) continue;
        if (await isOnlyIn(other, tested, theirs.finding).catch(unlessAborted))
          yield { type: "mended", finding: { ...theirs.finding, standing: "fixed" } };
      }
    }
    yield event;
    if (event.type === "started") yield { type: "against", tool: other.linter.tool };
  }
}
