import { groupBy } from "../core/collections.js";
import type { Obstacle, RuleOutcome } from "../core/event.js";

const ADVICE = "Pass --seeds with a file or folder of runnable code that it fixes.";

/** Why a rule was not exercised, and what to try. Those that hide the most come first. */
export const OBSTACLES: Record<Obstacle, string> = {
  failed: "The linter or the sandbox failed.",
  "never-reported": `It reported nothing in the programs tried; it may need --options or a newer interpreter. ${ADVICE}`,
  "never-ran": `It fixed only programs that do not run here. ${ADVICE}`,
  "never-fixed": `It reported code but fixed none of it. ${ADVICE}`,
  "unsafe-only": "It offered only unsafe fixes. Add --unsafe to hunt them.",
  "out-of-scope": "It is for a framework or a kind of file that fixhunt does not run.",
};

/** The rules that were not exercised, by reason. */
export const obstructed = (outcomes: RuleOutcome[]): [reason: string, rules: string[]][] =>
  (Object.keys(OBSTACLES) as Obstacle[]).flatMap((obstacle) => {
    const stopped = outcomes.filter((outcome) => outcome.obstacle === obstacle);
    return [...groupBy(stopped, ({ detail }) => detail.split("\n")[0] ?? "")].map(
      ([detail, alike]): [string, string[]] => [
        obstacle === "out-of-scope" ? `Out of scope: ${detail}` : `${OBSTACLES[obstacle]} ${detail}`.trim(),
        alike.map(({ rule }) => rule).sort(),
      ],
    );
  });
