import { unique } from "../core/collections.js";
import type { RunEvent } from "../core/event.js";
import { CORES } from "../core/machine.js";
import type { Break, ScanReport } from "../core/scan.js";
import type { Court } from "./breaks.js";
import { proveThatTestsLoad } from "./canary.js";
import { label, offer } from "./offer.js";
import { type Ruling, tryEach, tryTogether } from "./trial.js";
import { unstartedWords } from "./unstarted.js";

interface Hearing {
  court: Court;
  /** These two are filled in as it goes, so that a scan that is stopped can report what it has. */
  ruling: Ruling;
  report: ScanReport;
  hitFolder: string;
  each: boolean;
  /** Rules that have broken code before. */
  risky: string[];
  emit: (event: RunEvent) => void;
}

/** The baseline, the planted failure, all rules together, coverage, and the patch. */
const CLEAN_RUNS = 5;
const WHY_UNJUDGED = {
  unsteady: "A test fails with the fix, but not on every run.",
  together: "These rules break the tests only together. Scan without --each to find which.",
  flaky: "The tests are too flaky to tell which of these rules breaks them.",
  refused: "The tests failed on the patch of the hunks that they had run, so none is verified.",
};

export function leaveUnjudged(report: ScanReport, rules: string[], why: string): void {
  const { rules: earlier = [], reason = "" } = report.unjudged ?? {};
  const [firstLine = ""] = why.split("\n");
  report.unjudged = {
    rules: unique([...earlier, ...rules]),
    reason: reason.includes(firstLine) ? reason : `${reason} ${firstLine}`.trim(),
  };
}

/** Finds the rules that break tests, and makes the patches of the rest. */
export async function judgeRules({ court, ruling, report, hitFolder, each, risky, emit }: Hearing): Promise<void> {
  const { rules } = court.fixer;
  const runs = CLEAN_RUNS + (each ? rules.length : 0);
  emit({ type: "estimated", rules: rules.length, runs, seconds: Math.ceil(runs / CORES) * court.referee.seconds });
  emit({ type: "stage", stage: "testing the fixes" });
  const found = (broken: Break) => {
    report.findings.push(broken);
    emit({ type: "break", broken });
  };
  const [, , ofAllRules] = await Promise.all([
    proveThatTestsLoad(court),
    each ? tryEach(court, ruling, found) : tryTogether(court, ruling, risky, found),
    // In most projects nothing breaks, so coverage is measured at once, on a core that would idle.
    label(court, rules, hitFolder),
  ]);
  if (ruling.unsteady.length > 0) leaveUnjudged(report, ruling.unsteady, WHY_UNJUDGED.unsteady);
  const { remaining } = ruling;
  if (!ruling.cleared) return leaveUnjudged(report, remaining, each ? WHY_UNJUDGED.together : WHY_UNJUDGED.flaky);

  emit({ type: "stage", stage: "verifying the patch" });
  const labelling = remaining.length === rules.length ? ofAllRules : await label(court, remaining, hitFolder);
  const { isRefused, ...offered } = await offer(court, remaining, labelling);
  Object.assign(report, offered);
  if (isRefused) leaveUnjudged(report, remaining, WHY_UNJUDGED.refused);
  const unstarted = unstartedWords(court);
  const unproven = offered.hunks.filter(({ label }) => label === "unknown" || label === "never-executed");
  const doubtful = unproven.flatMap(({ rules }) => rules);
  if (unstarted && unproven.length > 0) leaveUnjudged(report, doubtful, unstarted);
}
