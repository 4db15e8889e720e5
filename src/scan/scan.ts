import { randomBytes } from "node:crypto";
import { setMaxListeners } from "node:events";
import { UnjudgedError } from "../core/errors.js";
import type { RunEvent } from "../core/event.js";
import type { Host } from "../core/host.js";
import { CORES } from "../core/machine.js";
import type { ScanReport } from "../core/scan.js";
import { streamOf } from "../core/stream.js";
import { fill } from "../core/template.js";
import { applyEdits, replacement } from "../language/edit.js";
import type { Court } from "./breaks.js";
import { Fixer } from "./fixer.js";
import { label, offer } from "./offer.js";
import { openWorkspace, type ProjectOptions, settingsOf } from "./open.js";
import { Referee } from "./referee.js";
import { Repository } from "./repository.js";
import { chooseTestCommand } from "./runners/command.js";
import { withScratch } from "./scratch.js";
import { Suite } from "./suite.js";
import { type Ruling, tryEach, tryTogether } from "./trial.js";

export interface ScanOptions extends ProjectOptions {
  subfolder?: string;
  each?: boolean;
  /** The budget, from the first test run on. */
  seconds?: number;
  /** The rules of a linter that are known to have broken code. */
  riskyRules: (tool: string) => Promise<string[]>;
}

const PLANTED = "fixhunt planted this failure";
const CLEAN_RUNS = 5;

/** Makes every file that a fix would change fail to load. Tests that do not notice cannot judge those fixes. */
async function proveThatTestsLoad({ workspace, fixer, referee }: Court): Promise<void> {
  const { language, spec, sources } = workspace;
  const planted = [...(await fixer.apply(fixer.rules)).keys()].map((file) => {
    const text = sources.get(file) ?? "";
    const top = language.topOf(text);
    return [
      file,
      applyEdits(text, [replacement({ start: top, end: top }, `${fill(spec.plant, { message: PLANTED })}\n`)]),
    ] as const;
  });
  const run = await referee.run({ files: new Map(planted) });
  // Without our own words in the output, the difference might be the tests' own noise.
  if (!run.output.includes(PLANTED)) await referee.rerunPristine();
  if (referee.changesIn(run).length > 0) return;
  throw new UnjudgedError(
    `The tests do not load the fixed code: they pass with a failure planted in each of the ${planted.length} files that a fix changes. ` +
      "They may import an installed or built copy. Install the project as editable with --setup, or build it in --run.",
  );
}

function leaveUnjudged(report: ScanReport, rules: string[], why: string): void {
  const { rules: earlier = [], reason = "" } = report.unjudged ?? {};
  const [firstLine = ""] = why.split("\n");
  report.unjudged = {
    rules: [...new Set([...earlier, ...rules])],
    reason: reason.includes(firstLine) ? reason : `${reason} ${firstLine}`.trim(),
  };
}

/** Scans a project: find the rules whose fixes break its tests, then offer the rest as a tested patch. */
export const scan = (place: string, options: ScanOptions, user: Host): AsyncIterable<RunEvent> =>
  streamOf((emit) =>
    withScratch(async (scratch) => {
      const began = performance.now();
      const stop = new AbortController();
      const host = { signal: joined(user.signal, stop.signal), note: user.note };
      const repository = await Repository.open(place, options.subfolder, scratch, host);
      const fingerprint = repository.fingerprint();
      const workspace = await openWorkspace(repository, options, host);
      const { tool } = workspace.linter;
      const tests = chooseTestCommand(repository, workspace.language.id, settingsOf(repository, options)("run"));
      const choices = [...workspace.choices, { what: "Tests", value: tests.text, from: tests.from }];
      emit({ type: "started", command: "scan", tool, rule: repository.name, seed: null });
      emit({ type: "chosen", choices });

      const report: ScanReport = {
        ...{ id: randomBytes(5).toString("hex"), tool, repository: repository.name, fingerprint, choices },
        ...{
          stats: { rules: 0, testRuns: 0, tests: 0, seconds: 0 },
          findings: [],
          setAside: { failing: [], flaky: [] },
        },
        ...{ unjudged: null, hunks: [], patches: { verified: null, unverified: null } },
      };
      const ruling: Ruling = { remaining: [], unsteady: [], cleared: false };
      const suite = new Suite(workspace, tests, host.signal);
      const ran = () => emit({ type: "tested", runs: ++report.stats.testRuns });
      const budget = options.seconds ? setTimeout(() => stop.abort(), options.seconds * 1000) : undefined;
      let referee: Referee | undefined;
      try {
        emit({ type: "stage", stage: "running the tests as they are" });
        const fixing = Fixer.open(workspace).then((opened) => {
          ruling.remaining = opened.rules;
          report.stats.rules = opened.rules.length;
          return opened;
        });
        const [fixer, opened] = await Promise.all([fixing, Referee.open(suite, ran)]);
        referee = opened;
        const court = { workspace, fixer, referee, command: tests.text };
        for (const [rule, reason] of fixer.failed) leaveUnjudged(report, [rule], reason);
        if (fixer.rules.length > 0) {
          const runs = CLEAN_RUNS + (options.each ? fixer.rules.length : 0);
          emit({
            type: "estimated",
            rules: fixer.rules.length,
            runs,
            seconds: Math.ceil(runs / CORES) * referee.seconds,
          });
          await judgeRules(court, suite, ruling, options, report, emit);
        }
      } catch (error) {
        if (!host.signal.aborted) throw error;
        const reason = user.signal.aborted
          ? "The scan was interrupted."
          : `The budget of ${options.seconds} s ran out.`;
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
      emit({ type: "scanned", report });
    }),
  );

async function judgeRules(
  court: Court,
  suite: Suite,
  ruling: Ruling,
  options: ScanOptions,
  report: ScanReport,
  emit: (event: RunEvent) => void,
) {
  const { workspace } = court;
  const found = (broken: ScanReport["findings"][number]) => {
    report.findings.push(broken);
    emit({ type: "break", broken });
  };
  emit({ type: "stage", stage: "testing the fixes" });
  const risky = await options.riskyRules(workspace.linter.tool.id);
  await Promise.all([
    proveThatTestsLoad(court),
    options.each ? tryEach(court, ruling, found) : tryTogether(court, ruling, risky, found),
  ]);
  if (ruling.unsteady.length > 0)
    leaveUnjudged(report, ruling.unsteady, "A test fails with the fix, but not on every run.");
  if (!ruling.cleared) {
    const reason = options.each
      ? "These rules break the tests only together. Scan without --each to find which."
      : "The tests are too flaky to tell which of these rules breaks them.";
    leaveUnjudged(report, ruling.remaining, reason);
    return;
  }
  emit({ type: "stage", stage: "verifying the patch" });
  const { isRefused, ...offered } = await offer(
    court,
    ruling.remaining,
    await label(court, ruling.remaining, suite.hitFolder),
  );
  Object.assign(report, offered);
  if (isRefused)
    leaveUnjudged(
      report,
      ruling.remaining,
      "The tests failed on the patch of the hunks that they had run, so none is verified.",
    );
}

function joined(...signals: AbortSignal[]): AbortSignal {
  const signal = AbortSignal.any(signals);
  setMaxListeners(0, signal);
  return signal;
}
