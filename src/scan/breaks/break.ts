import { isDeepStrictEqual } from "node:util";
import { unique } from "../../core/collections.js";
import { shortHash } from "../../core/digest.js";
import type { Break } from "../../core/scan.js";
import type { Plan } from "../fixes/fixer.js";
import { type Fix, hunksOf } from "../fixes/whole.js";
import type { Scanner } from "../scanner.js";

const MAX_CHANGES_KEPT = 50;

/** The finding for `fixes`, which are part of what `plan` changes. */
export async function breakOf(
  { workspace: { linter, projectLinter, unsafe, repository }, fixer }: Scanner,
  plan: Plan,
  fixes: Fix[],
  seen: Pick<Break, "rules" | "patch" | "command" | "changes" | "leftOut" | "gate">,
): Promise<Break> {
  const [hunks, rules] = [hunksOf(fixes), seen.rules.toSorted()];
  const files = unique(fixes.map(({ file }) => file));
  const safe = unsafe ? hunksOf(await fixer.fixesOf(plan, { files, unsafe: false, isFine: true })) : hunks;
  return {
    ...seen,
    id: shortHash(repository.name, linter.tool.id, ...rules, seen.patch, ...(seen.gate ? [seen.gate] : [])),
    tool: linter.tool,
    rules,
    labelledSafe: hunks.every((hunk) => safe.some((other) => isDeepStrictEqual(hunk, other))),
    hunks,
    changes: seen.changes.slice(0, MAX_CHANGES_KEPT),
    advice: projectLinter.advice(seen.leftOut.rule),
  };
}
