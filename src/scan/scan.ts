import { OverBudgetError } from "../core/budget.js";
import { UnjudgedError } from "../core/errors.js";
import type { RunEvent } from "../core/event.js";
import { type Host, joined } from "../core/host.js";
import { CORES } from "../core/machine.js";
import type { Break } from "../core/scan.js";
import { withScratch } from "../core/scratch.js";
import { streamOf } from "../core/stream.js";
import type { Linter } from "../linter/linter.js";
import { whyNotLoaded } from "./breaks/planted.js";
import { passingRules } from "./breaks/search.js";
import { weigh } from "./evidence/weigh.js";
import { Fixer } from "./fixes/fixer.js";
import { skippedFiles } from "./fixes/survey.js";
import { rulesOf } from "./fixes/whole.js";
import { rejectedByGates } from "./gates/enforce.js";
import { openGates } from "./gates/open.js";
import { offer } from "./offer.js";
import { ImportGraph } from "./project/import-graph.js";
import { openWorkspace, type ProjectOptions, settingsOf, type Workspace } from "./project/open.js";
import { Repository } from "./project/repository.js";
import type { Scanner } from "./scanner.js";
import { Tally } from "./tally.js";
import { Referee } from "./testing/referee.js";
import { chooseTestCommand } from "./testing/runners/command.js";
import { Suite } from "./testing/suite.js";
import { leaveUnstartedUnjudged } from "./testing/unstarted.js";

interface ScanOptions extends ProjectOptions {
  subfolder?: string;
  each?: boolean;
  anonymous?: boolean;
  baseline?: string;
  /** The budget, from the first test run on. */
  seconds?: number;
  /** The rules of a linter that are known to have broken code. */
  riskyRules: (tool: string) => Promise<string[]>;
  /** Adds advice to the breaks, once all are known. */
  review?: (linter: Linter, breaks: Break[], emit: (event: RunEvent) => void) => Promise<void>;
}

/** The baseline, the planted failure, the sources, the tests, coverage, and the patch. */
const CLEAN_RUNS = 6;

async function judge(scanner: Scanner, { each = false, riskyRules }: ScanOptions): Promise<void> {
  const { workspace, fixer, referee, tally } = scanner;
  const runs = CLEAN_RUNS + (each ? fixer.rules.length : 0);
  tally.emit({
    type: "estimated",
    rules: fixer.rules.length,
    runs,
    seconds: Math.ceil(runs / CORES) * referee.seconds,
  });

  tally.stage("testing the fixes");
  const risky = await riskyRules(workspace.linter.tool.id);
  const [plan, notLoaded] = await Promise.all([passingRules(scanner, { each, risky }), whyNotLoaded(scanner)]);
  const fixes = await fixer.fixesOf(plan);
  if (fixes.length === 0) return;

  tally.stage("gathering evidence for each fix");
  const opening = openGates(scanner, fixes);
  const [gates, weighed, rejected] = await Promise.all([
    opening,
    weigh(scanner, fixes, opening),
    opening.then((opened) => rejectedByGates(scanner, opened, fixes, true)),
  ]);
  tally.report.gates = gates.reports;

  // Without the tests, the gates can still find a break, and the tests' own fixes can still be judged.
  const unseen = notLoaded ? fixes.filter(({ file }) => !workspace.tests.has(file)) : [];
  if (unseen.length === fixes.length && tally.report.findings.length === 0) throw new UnjudgedError(notLoaded);
  if (notLoaded) tally.leaveUnjudged(rulesOf(unseen), notLoaded);

  tally.stage("verifying the patch");
  const held = new Map([
    ...weighed.held,
    ...unseen.map((fix) => [fix, "No test loads its file."] as const),
    ...rejected,
  ]);
  Object.assign(tally.report, await offer(scanner, gates, fixes, { ...weighed, held }));
  leaveUnstartedUnjudged(scanner);
}

async function testAndJudge(workspace: Workspace, suite: Suite, tally: Tally, options: ScanOptions, host: Host) {
  const { report } = tally;
  tally.stage("running the tests as they are");
  const fixing = Fixer.open(workspace, host.note).then(async (fixer) => {
    tally.expect(fixer.rules, fixer.survey.unread);
    return { fixer, skipped: await skippedFiles(workspace, fixer.survey) };
  });
  const [{ fixer, skipped }, referee, graph] = await Promise.all([
    fixing,
    Referee.open(suite, () => tally.countRun()),
    ImportGraph.open(workspace),
  ]);
  try {
    if (fixer.rules.length > 0)
      await judge(
        { workspace, fixer, suite, referee, graph, tally, listsAllTests: Boolean(options.baseline) },
        options,
      );
  } finally {
    for (const [rule, reason] of fixer.failed) tally.leaveUnjudged([rule], reason);
    if (skipped.length + fixer.skipped.size > 0) report.skipped = [...skipped, ...fixer.skipped.values()];
    report.setAside = { failing: referee.failing, flaky: [...referee.flaky] };
    report.stats.tests = referee.trusted().length;
  }
}

/** Scans a project: find the fixes that break its tests or gates, then offer those that have evidence as a patch. */
export const scan = (place: string, options: ScanOptions, user: Host): AsyncIterable<RunEvent> =>
  streamOf((emit) =>
    withScratch(async (scratch) => {
      const began = performance.now();
      const stop = new AbortController();
      const host = { ...user, signal: joined(user.signal, stop.signal) };
      const repository = await Repository.open(place, options.subfolder, scratch, host, options.anonymous);
      const fingerprint = repository.fingerprint();
      const workspace = await openWorkspace(repository, options, host);
      const { tool } = workspace.linter;
      const tests = chooseTestCommand(repository, workspace.language.id, settingsOf(repository, options)("run"));
      const choices = [...workspace.choices, { what: "Tests", value: tests.text, from: tests.from }];
      emit({ type: "started", command: "scan", tool, rule: repository.name, seed: null });
      emit({ type: "chosen", choices });

      const tally = new Tally({ tool, repository: repository.name, fingerprint, choices }, emit);
      const budget = options.seconds ? setTimeout(() => stop.abort(), options.seconds * 1000) : undefined;
      try {
        await testAndJudge(workspace, new Suite(workspace, tests, host.signal), tally, options, host);
      } catch (error) {
        if (user.signal.aborted) tally.stop("The scan was interrupted.");
        else if (stop.signal.aborted) tally.stop(`The budget of ${options.seconds} s ran out.`);
        else if (error instanceof OverBudgetError && tally.report.stats.rules > 0) tally.stop(error.message);
        else throw error;
      } finally {
        clearTimeout(budget);
        // After an error, other runs may still be under way.
        stop.abort();
      }
      const { report } = tally;
      report.stats.seconds = (performance.now() - began) / 1000;
      await options.review?.(workspace.linter, report.findings, emit);
      emit({ type: "scanned", report });
    }),
  );
