import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { knownCases } from "../tests/support/known-bugs.js";
import { fixhunt, start } from "./cli.js";
import { type Figure, log, type Scope, shareOf } from "./figures.js";
import { isGone } from "./rediscovery.js";

const FIVE_RULES = ["--rules", "FURB129,UP018,UP032,PIE808,RUF010"];
const SEEDS = ["2", "3", "4"];

/** Hunts the old ruff against the new one, on the rule of each known bug that was mended in between. */
export async function against({ seconds = 10 }: Scope): Promise<Figure[]> {
  const mended = knownCases("bugs").filter(
    (bug) => bug.tool === "ruff" && bug.version === "0.9.6" && isGone(bug.onLatest),
  );
  let marked = 0;
  for (const { id, rule, kind } of mended) {
    const { findings } = await fixhunt(
      "hunt",
      rule,
      "--tool",
      "ruff@0.9.6",
      "--against",
      "0.16.9",
      "--time",
      `${seconds}`,
      "--seed",
      "1",
    );
    const isMarked = findings.some(
      (it) => it.standing === "new" && it.rank !== "intended" && (kind !== "behaviour" || it.kind === kind),
    );
    log(`${id}: ${isMarked ? "new" : "MISSED"}`);
    marked += Number(isMarked);
  }
  return [
    shareOf("ruff 0.9.6 against 0.16.9: rules of mended known bugs with a new finding", marked, mended.length, 0.8),
  ];
}

/** A pull request's check, and whether a gate stays quiet where nothing changed. */
export async function gate(): Promise<Figure[]> {
  const passes = async (...args: string[]) =>
    (await start("sweep", ...args, ...FIVE_RULES, "--fail-on", "new")).exitCode === 0;
  const { totalSeconds } = await fixhunt("sweep", "ruff@0.16.9", ...FIVE_RULES, "--against", "0.9.6");
  const folder = mkdtempSync(join(tmpdir(), "fixhunt-bench-"));
  const baseline = ["--programs", "3000", "--time", "60", "--baseline", join(folder, "baseline.json")];
  await start("sweep", "ruff@0.16.9", ...FIVE_RULES, ...baseline, "--update-baseline", "--seed", "1");
  const quiet = { itself: 0, baseline: 0 };
  for (const seed of SEEDS) {
    quiet.itself += Number(await passes("ruff@0.9.6", "--against", "0.9.6", "--programs", "1500", "--seed", seed));
    quiet.baseline += Number(await passes("ruff@0.16.10", ...baseline, "--seed", seed));
  }
  rmSync(folder, { recursive: true });
  return [
    {
      what: "Five rules against a second build",
      measured: `${totalSeconds.toFixed(0)} s`,
      target: "under 60 s",
      met: totalSeconds < 60,
    },
    shareOf("Seeds on which a build has nothing new against itself", quiet.itself, SEEDS.length, 1),
    shareOf("Other seeds on which a baseline holds for the next release", quiet.baseline, SEEDS.length, 1),
  ];
}
