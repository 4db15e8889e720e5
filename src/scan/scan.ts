import { randomBytes } from "node:crypto";
import { OverBudgetError } from "../core/budget.js";
import type { RunEvent } from "../core/event.js";
import { type Host, joined } from "../core/host.js";
import type { Break, ScanReport } from "../core/scan.js";
import { withScratch } from "../core/scratch.js";
import { streamOf } from "../core/stream.js";
import type { Linter } from "../linter/linter.js";
import { Fixer } from "./fixer.js";
import { judgeRules, leaveUnjudged } from "./judge.js";
import { openWorkspace, type ProjectOptions, settingsOf } from "./open.js";
import { Referee } from "./referee.js";
import { Repository } from "./repository.js";
import { chooseTestCommand } from "./runners/command.js";
import { Suite } from "./suite.js";
import type { Ruling } from "./trial.js";

interface ScanOptions extends ProjectOptions {
  subfolder?: string;
  each?: boolean;
  anonymous?: boolean;
  /** The budget, from the first test run on. */
  seconds?: number;
  /** The rules of a linter that are known to have broken code. */
  riskyRules: (tool: string) => Promise<string[]>;
  /** Adds advice to the breaks, once all are known. */
  review?: (linter: Linter, breaks: Break[], emit: (event: RunEvent) => void) => Promise<void>;
}

const emptyReport = () => ({
  id: randomBytes(5).toString("hex"),
  stats: { rules: 0, testRuns: 0, tests: 0, seconds: 0 },
  findings: [],
  setAside: { failing: [], flaky: [] },
  unjudged: null,
  hunks: [],
  patches: { verified: null, unverified: null },
});

/** Scans a project: find the rules whose fixes break its tests, then offer the rest as a tested patch. */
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

      const report: ScanReport = { ...emptyReport(), tool, repository: repository.name, fingerprint, choices };
      const ruling: Ruling = { remaining: [], unsteady: [], cleared: false };
      const suite = new Suite(workspace, tests, host.signal);
      const ran = () => emit({ type: "tested", runs: ++report.stats.testRuns });
      const budget = options.seconds ? setTimeout(() => stop.abort(), options.seconds * 1000) : undefined;
      let referee: Referee | undefined;
      try {
        emit({ type: "stage", stage: "running the tests as they are" });
        const fixing = Fixer.open(workspace, host.note).then((opened) => {
          ruling.remaining = opened.rules;
          if (opened.unread.length > 0) report.unread = opened.unread;
          report.stats.rules = opened.rules.length;
          return opened;
        });
        const [fixer, opened] = await Promise.all([fixing, Referee.open(suite, ran)]);
        referee = opened;
        const court = { workspace, fixer, referee, command: tests.text };
        for (const [rule, reason] of fixer.failed) leaveUnjudged(report, [rule], reason);
        const risky = await options.riskyRules(tool.id);
        const hearing = { court, ruling, report, hitFolder: suite.hitFolder, each: options.each ?? false, risky, emit };
        if (fixer.rules.length > 0) await judgeRules(hearing);
        for (const [rule, reason] of fixer.stumbled) leaveUnjudged(report, [rule], reason);
      } catch (error) {
        const isUnpaid = error instanceof OverBudgetError && ruling.remaining.length > 0;
        if (!host.signal.aborted && !isUnpaid) throw error;
        const stopped = user.signal.aborted
          ? "The scan was interrupted."
          : `The budget of ${options.seconds} s ran out.`;
        const reason = isUnpaid ? error.message : stopped;
        leaveUnjudged(report, [...ruling.unsteady, ...ruling.remaining], reason);
      } finally {
        clearTimeout(budget);
        // After an error, other runs may still be under way.
        stop.abort();
      }
      if (referee) report.setAside = { failing: referee.failing, flaky: [...referee.flaky] };
      Object.assign(report.stats, {
        tests: referee?.trusted().length ?? 0,
        seconds: (performance.now() - began) / 1000,
      });
      await options.review?.(workspace.linter, report.findings, emit);
      emit({ type: "scanned", report });
    }),
  );
