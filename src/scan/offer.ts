import { inOrder } from "../changes/hunks.js";
import { patchBetween } from "../changes/patch.js";
import type { LabelledHunk, ScanReport } from "../core/scan.js";
import { fewestBreaking } from "./breaks/likeliest.js";
import type { Weighed } from "./evidence/weigh.js";
import { apartFrom, type Fix, rulesOf, withFixes } from "./fixes/whole.js";
import { rejectedByGates } from "./gates/enforce.js";
import type { Gates } from "./gates/open.js";
import type { Scanner } from "./scanner.js";

const MAX_ATTEMPTS = 6;
const REFUSED = "The tests and gates kept failing on the patch of the fixes that had evidence, so none is verified.";
const WAITING = {
  needs: "It needs another fix, which is not verified.",
  isNeeded: "Only fixes that are not verified need it.",
};

/** The fixes without which a patch that fails the tests might pass. */
async function rejectedByTests(
  { workspace: { sources }, referee }: Scanner,
  { format }: Gates,
  fixes: Fix[],
): Promise<Map<Fix, string>> {
  const trialOf = async (some: Fix[]) => ({ patch: patchBetween(sources, await format(withFixes(sources, some))) });
  const trial = await trialOf(fixes);
  if (await referee.passes(trial)) return new Map();
  const [change] = await referee.judge(trial);
  if (!change) return new Map();
  const witnesses = await referee.witnessesOf([change], trial);
  const fails = async (some: Fix[]) => (await referee.judge(await trialOf(some), witnesses)).length > 0;
  const guilty = await fewestBreaking(fixes, change, fails);
  return new Map(
    guilty.map((fix) => [fix, `In the verified patch, it is the reason that ${change.test} ${change.now}.`]),
  );
}

/** Splits the fixes into the patch that has evidence and the rest, and puts exactly the first through the tests and gates. */
export async function offer(
  scanner: Scanner,
  gates: Gates,
  fixes: Fix[],
  { labelOf, held: unproven }: Weighed,
): Promise<Pick<ScanReport, "hunks" | "patches">> {
  const { sources } = scanner.workspace;
  const held = new Map(unproven);
  let verified = apartFrom(fixes, held.keys());
  for (let attempt = 1; verified.length > 0; attempt++) {
    const rejections = await Promise.all([
      rejectedByTests(scanner, gates, verified),
      rejectedByGates(scanner, gates, verified, false),
    ]);
    const rejected = rejections.flatMap((it) => [...it]);
    if (rejected.length === 0) break;
    if (attempt === MAX_ATTEMPTS) scanner.tally.leaveUnjudged(rulesOf(verified), REFUSED);
    for (const [fix, reason] of attempt < MAX_ATTEMPTS ? rejected : verified.map((it) => [it, REFUSED] as const))
      held.set(fix, reason);
    verified = apartFrom(fixes, held.keys());
  }

  const isVerified = new Set(verified);
  const hunks = fixes.flatMap((fix, index) =>
    fix.hunks.map((hunk): LabelledHunk => {
      const reason = held.get(fix) ?? (fix.isShared ? WAITING.isNeeded : WAITING.needs);
      return {
        ...hunk,
        label: labelOf(hunk),
        verified: isVerified.has(fix),
        fix: index + 1,
        ...(!isVerified.has(fix) && { reason }),
      };
    }),
  );
  const [first, all] = await Promise.all([
    gates.format(withFixes(sources, verified)),
    gates.format(withFixes(sources, fixes)),
  ]);
  return {
    hunks: inOrder(hunks),
    patches: {
      verified: patchBetween(sources, first) || null,
      unverified: patchBetween(new Map([...sources, ...first]), all) || null,
    },
  };
}
