import type { RunEvent } from "../core/event.js";
import { type Finding, isIntended } from "../core/finding.js";
import { RunSummary } from "../core/run.js";
import { keeper } from "../jobs/keeper.js";
import { withStore } from "../jobs/store.js";
import { adviceLines } from "../report/advisory.js";
import { coloursFor } from "../report/colours.js";
import { publishSweepReport } from "../report/evidence.js";
import { gapsOf } from "../report/gaps.js";
import { groupsOf } from "../report/groups.js";
import { findingJson, jsonDocument } from "../report/json.js";
import { findingLines } from "../report/listing.js";
import { spendOf } from "../report/spend.js";
import { renderStandings } from "../report/standings.js";
import { renderSummary } from "../report/summary.js";
import { renderSweepSummary, type SweepResult } from "../report/sweep.js";
import { renderFinding } from "../report/terminal.js";
import { linesOf, visible } from "../report/visible.js";
import type { Store } from "../store/store.js";
import { Progress, print } from "./progress.js";

export interface FollowOptions {
  json?: boolean;
  /** Show contrived and intended findings in full too. */
  all?: boolean;
}

export class FollowedRun extends RunSummary {
  /** The ids that have been printed in full. */
  readonly shown = new Set<string>();
}

/** Stores a run and shows it as it happens. A finding is on disk, with its sheet, before it is on screen. */
export async function follow(
  events: AsyncIterable<RunEvent>,
  options: FollowOptions,
  run = new FollowedRun(),
): Promise<RunSummary> {
  await withStore((store) => consume(run, events, store, options));
  const { started, findings, planned, outcomes, stats } = run;
  if (started?.command === "sweep")
    printSweep(run, { tool: started.tool, findings, planned, outcomes, stats }, options);
  else if (options.json) printDocument(run, findings);
  else printEnding(run, findings, options);
  if (!options.json) print(process.stdout, renderStandings(run, coloursFor(process.stdout)));
  return run;
}

async function consume(
  run: FollowedRun,
  events: AsyncIterable<RunEvent>,
  store: Store,
  options: FollowOptions,
): Promise<void> {
  const keep = keeper(store);
  const progress = new Progress();
  try {
    for await (const event of events) {
      keep(event);
      progress.update(event);
      if (event.type !== "finding") {
        run.add(event);
        continue;
      }
      const finding = store.withStatus(event.finding);
      const isNew = !run.finding(finding.id);
      run.add({ ...event, finding });
      if (isNew && run.started?.command !== "sweep") announce(run, finding, store.finding(finding.id), options);
    }
  } finally {
    progress.stop();
  }
}

const isKnown = ({ status, standing }: Finding) => Boolean(status) || standing === "still" || standing === "accepted";

const isWorthShowing = (finding: Finding) => finding.rank === "likely" && !isKnown(finding);

function announce(
  run: FollowedRun,
  finding: Finding,
  published: Finding | undefined,
  { json, all }: FollowOptions,
): void {
  if (!all && !isWorthShowing(finding) && run.started?.command !== "check") return;
  if (json) {
    print(process.stderr, `${findingLines([finding], coloursFor(process.stderr))}\n`);
    return;
  }
  printInFull(run, finding);
  if (published?.program !== finding.program) {
    print(process.stdout, "  The sheet keeps an earlier run's program for the same bug.\n");
  }
}

function printInFull(run: FollowedRun, finding: Finding): void {
  print(process.stdout, `\n${renderFinding(finding, coloursFor(process.stdout))}\n`);
  run.shown.add(finding.id);
}

function printEnding(run: FollowedRun, findings: Finding[], { all = false }: FollowOptions): void {
  const colours = coloursFor(process.stdout);
  if (run.judged) {
    const { verdict, detail } = run.judged;
    const gap = run.shown.size > 0 ? "\n" : "";
    print(process.stdout, `${gap}${colours.bold(verdict)}: ${linesOf(detail).map(visible).join("\n")}\n`);
    for (const line of adviceLines(findings[0]?.advisory, colours)) print(process.stdout, `${line}\n`);
  }
  if (run.started?.command !== "hunt") return;
  const best = findings.find((finding) => !isKnown(finding));
  if (run.shown.size === 0 && best && !isIntended(best)) printInFull(run, { ...best, advisory: undefined });
  const outcome = { findings, stats: run.stats, seed: run.started.seed, gaps: gapsOf(run) };
  print(process.stdout, `\n${renderSummary(outcome, all, colours)}\n`);
}

function printSweep(run: FollowedRun, result: SweepResult, { json }: FollowOptions): void {
  const report = publishSweepReport(result, run.key);
  if (!json) {
    print(process.stdout, `${renderSweepSummary(result, report, coloursFor(process.stdout))}\n`);
    return;
  }
  const groups = groupsOf(result.findings).map(({ best, rules, findings }) => ({
    id: best.group,
    rank: best.rank,
    rules,
    findings: findings.map(({ id }) => id),
  }));
  printDocument(run, result.findings, { groups, rules: result.outcomes, report });
}

function printDocument(
  { started, judged, stats, calls, against, fixed, cutShort }: FollowedRun,
  findings: Finding[],
  more = {},
): void {
  const document = {
    tool: started?.tool,
    rule: started?.rule,
    seed: started?.seed,
    verdict: judged?.verdict,
    detail: judged?.detail,
    stats,
    cutShort,
    spend: calls.length > 0 ? spendOf(calls) : undefined,
    findings: findings.map(findingJson),
    ...(against && { against, fixed: fixed.map(findingJson) }),
    ...more,
  };
  print(process.stdout, jsonDocument(document));
}
