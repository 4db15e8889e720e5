import pLimit from "p-limit";
import { digestOf } from "../../core/digest.js";
import { SetupError, UnjudgedError } from "../../core/errors.js";
import { CORES } from "../../core/machine.js";
import type { TestChange } from "../../core/scan.js";
import { type PassingRun, runOnlyPassing } from "./passing.js";
import { type TestResult, unstarted } from "./runners/runner.js";
import type { Suite, SuiteRun, Trial } from "./suite.js";

/** A few tests to run in place of all. */
export interface Witnesses {
  ids: string[];
  only: Pick<Trial, "names" | "needlessFiles">;
}

const BASELINE_SECONDS = 1800;
const HANG = { times: 5, leastSeconds: 10 };
const SIGNALS_FROM = 128;
const FLAKY_RERUNS = 4;
const WHOLE = "(the whole command)";
/** Unlike the whole command, this is never set aside. */
const TOTALS = "(the runner's totals)";
const RETRIED = "It passed only on a retry.";
const MAX_WITNESSES = 40;
/** They have to fit into one environment variable. */
const MAX_NEEDLESS_FILES = 500;
/** Starting the runner takes most of a shorter suite's time, so choosing tests would save nothing. */
const WORTH_NARROWING_SECONDS = 0.5;
const NOW = { failed: "fails", skipped: "is skipped" } as const;

/** The end of a run's output, after its first error, which a runner's summary often pushes out. */
function lastWords({ output, firstError }: SuiteRun): string {
  const tail = output.trim().split("\n").slice(-12).join("\n");
  const [error = ""] = firstError.split("\n");
  return tail.includes(error) ? tail : `${error}\n[...]\n${tail}`;
}

const failuresIn = ({ tests }: SuiteRun) => [...tests.values()].filter(({ outcome }) => outcome === "failed");

/** Says which tests a change breaks. It trusts only tests that pass on every run of the pristine project. */
export class Referee {
  runs = 0;
  readonly flaky = new Set<string>();
  private readonly inTurn = pLimit(CORES);
  private readonly judged = new Map<string, Promise<SuiteRun>>();
  private secondOpinion?: Promise<unknown>;
  private baseline!: SuiteRun;

  private constructor(
    private readonly suite: Suite,
    private readonly ran: () => void,
  ) {}

  static async open(suite: Suite, ran: () => void): Promise<Referee> {
    const referee = new Referee(suite, ran);
    const baseline = await referee.run({}, BASELINE_SECONDS);
    const { status } = baseline;
    const startedNone = [...baseline.tests.values()].every(({ isUnstarted }) => isUnstarted);
    referee.baseline = baseline;
    const command = `The test command (${suite.command})`;
    if (status === "timeout")
      throw new UnjudgedError(`${command} did not finish in ${BASELINE_SECONDS} s, or printed without end.`);
    if (
      status === 126 ||
      status === 127 ||
      (status !== 0 && startedNone && (suite.expectsTests || baseline.diedSilently))
    ) {
      throw new SetupError(
        `${command} could not start, or found no test. Give another with --run, or install what it needs with --setup.\n${lastWords(baseline)}`,
      );
    }
    referee.assertReadRight(baseline);
    for (const { id, wasRetried } of baseline.tests.values()) if (wasRetried) referee.flaky.add(id);
    if (baseline.tests.size === 0 && suite.expectsTests)
      throw new UnjudgedError(`${command} ran no test.\n${lastWords(baseline)}`);
    if (baseline.tests.size > 0 && referee.trusted().length === 0) {
      throw new UnjudgedError(
        `No test passes before any fix. If packages are missing, install them with --setup.\n${lastWords(baseline)}`,
      );
    }
    return referee;
  }

  /** For a run with no fix. */
  private assertReadRight({ disagreement }: SuiteRun): void {
    if (!disagreement) return;
    throw new UnjudgedError(
      `The results of the test command (${this.suite.command}) cannot be relied on: ${disagreement}. ` +
        "Give a plainer command with --run, such as one call of the runner without its plugins.",
    );
  }

  get seconds(): number {
    return this.baseline.seconds;
  }

  get failing(): string[] {
    if (this.baseline.tests.size === 0 && this.baseline.status !== 0) return [WHOLE];
    return failuresIn(this.baseline)
      .filter(({ id }) => !this.flaky.has(id))
      .map(({ id }) => id);
  }

  /** What stands for the tests that could not run, with no fix applied. */
  get unstarted(): TestResult[] {
    const { status, firstError } = this.baseline;
    const failed = failuresIn(this.baseline);
    // A command that fails where no test says why may have stopped anywhere.
    if (status !== 0 && failed.length === 0) return [unstarted(WHOLE, firstError || `exit status ${status}`)];
    return failed.filter(({ isUnstarted }) => isUnstarted);
  }

  /** The step of the command that runs a test, where there are several. */
  stepOf(test: string): string | undefined {
    return this.baseline.tests.get(test)?.step?.id;
  }

  trusted(): string[] {
    return [...this.baseline.tests.values()]
      .filter(({ outcome, id }) => outcome === "passed" && !this.flaky.has(id))
      .map(({ id }) => id);
  }

  /** Runs a trial, once for each distinct one, and gives the tests that it changes. */
  async judge(trial: Trial, witnesses?: Witnesses): Promise<TestChange[]> {
    const key = digestOf([[...(trial.files ?? [])].sort(), trial.patch, witnesses?.ids]);
    const run = this.judged.get(key) ?? this.run({ ...trial, ...witnesses?.only }).then(withoutOutput);
    this.judged.set(key, run);
    if (this.changesIn(await run, witnesses).length === 0) return [];
    // A project that nothing breaks is spared the second run of its baseline.
    this.secondOpinion ??= this.rerunPristine();
    await this.secondOpinion;
    return this.changesIn(await run, witnesses);
  }

  /** Runs a trial anew. */
  async rejudge(trial: Trial, witnesses?: Witnesses): Promise<TestChange[]> {
    return this.changesIn(await this.run({ ...trial, ...witnesses?.only }), witnesses);
  }

  /** Whether a trial changes no test but flaky ones. */
  async passes(trial: Trial): Promise<boolean> {
    return this.areFlaky((await this.judge(trial)).map(({ test }) => test));
  }

  /** Whether each of these tests also changes with no fix, within a few more runs. */
  async areFlaky(tests: string[], witnesses?: Witnesses): Promise<boolean> {
    const areKnown = () => tests.every((test) => this.flaky.has(test));
    // Many tests at once are not chance, unless the first rerun already shows it.
    const reruns = tests.length > FLAKY_RERUNS ? 1 : FLAKY_RERUNS;
    for (let run = 0; run < reruns && !areKnown(); run++) await this.rerunPristine(witnesses);
    return areKnown();
  }

  /** Runs the project as it is, and sets aside the tests that then change. */
  async rerunPristine(witnesses?: Witnesses): Promise<void> {
    const run = await this.run({ ...witnesses?.only });
    this.assertReadRight(run);
    const changes = this.changesIn(run, witnesses);
    this.setAside(
      changes.map(({ test }) => test),
      changes[0]?.error,
    );
  }

  private setAside(tests: string[], example = ""): void {
    for (const test of tests) this.flaky.add(test);
    if (tests.length === 0 || this.trusted().length > 0) return;
    throw new UnjudgedError(
      `The tests give another result on each run, with no fix applied, so they cannot judge one. ${example}`,
    );
  }

  /** Some of the changed tests, if the runner can run just those, and they then still pass and `trial` still changes one. */
  async witnessesOf(changes: TestChange[], trial: Trial): Promise<Witnesses | undefined> {
    const tests = changes.flatMap(({ test }) => this.baseline.tests.get(test) ?? []);
    if (!this.suite.canSelect || this.seconds < WORTH_NARROWING_SECONDS || tests.length === 0) return undefined;
    const chosen = tests.filter((_, index) => index % Math.ceil(tests.length / MAX_WITNESSES) === 0);
    // A step with no report may build what the others load.
    const holdersOf = ({ file, step }: TestResult) => (step ? (step.hasRunner ? [step.id] : []) : file ? [file] : []);
    const files = new Set([...this.baseline.tests.values()].flatMap(holdersOf));
    for (const holder of chosen.flatMap(holdersOf)) files.delete(holder);
    const only = { names: chosen.map(({ name }) => name), needlessFiles: [...files].slice(0, MAX_NEEDLESS_FILES) };
    if (!this.suite.fits(only)) return undefined;
    const witnesses = { ids: chosen.map(({ id }) => id), only };
    // A test may need the others to run before it, to pass or to fail.
    const [pristine, tried] = await Promise.all([this.judge({}, witnesses), this.judge(trial, witnesses)]);
    return pristine.length === 0 && tried.length > 0 ? witnesses : undefined;
  }

  /** One run, for what it leaves behind and not for its verdict. */
  run(trial: Trial, seconds = Math.max(HANG.leastSeconds, HANG.times * this.seconds)): Promise<SuiteRun> {
    return this.inTurn(async () => {
      const run = await this.suite.run(trial, seconds);
      this.runs++;
      this.ran();
      return run;
    });
  }

  /** The same with only the steady, passing tests, as far as the runner can choose: the others would notice nothing. */
  runPassing(trial: Trial, seconds: number): Promise<PassingRun> {
    const { suite, baseline } = this;
    return runOnlyPassing(trial, { suite, baseline, trusted: this.trusted(), run: (it) => this.run(it, seconds) });
  }

  changesIn(run: SuiteRun, witnesses?: Witnesses): TestChange[] {
    const { baseline } = this;
    const cause = run.status === "timeout" ? "" : run.firstError;
    const areRenamed = run.hasFixedTests && !witnesses && this.onlyRenames(run);
    const changes = (witnesses?.ids.filter((id) => !this.flaky.has(id)) ?? this.trusted()).flatMap(
      (test): TestChange[] => {
        const result = run.tests.get(test);
        if (!result && areRenamed) return [];
        if (!result) return [{ test, now: run.status === "timeout" ? "hangs" : "vanishes", error: cause }];
        if (result.wasRetried) return [{ test, now: "fails", error: RETRIED }];
        return result.outcome === "passed" ? [] : [{ test, now: NOW[result.outcome], error: result.error }];
      },
    );
    // Also beside other changes, which may turn out to be those of flaky tests.
    if (run.disagreement) changes.push({ test: TOTALS, now: "differs", error: run.disagreement });
    if (changes.length > 0 || witnesses)
      return changes.sort((a, b) => Number(b.now === "fails") - Number(a.now === "fails"));
    if (this.flaky.has(WHOLE)) return [];
    if (run.status === "timeout") return [{ test: WHOLE, now: "hangs", error: "" }];
    // A failure that a flaky test explains is no news.
    const isExplained = [...this.flaky].some((id) => run.tests.get(id)?.outcome !== "passed");
    if (run.status !== baseline.status && (baseline.tests.size === 0 || (baseline.status === 0 && !isExplained))) {
      return [
        { test: WHOLE, now: "fails", error: `exit status ${run.status}, not ${baseline.status}. ${cause}`.trim() },
      ];
    }
    if (baseline.tests.size > 0) return this.newFailuresIn(run);
    const line = run.lines.findIndex((text, index) => text !== baseline.lines[index]);
    const at = line < 0 ? run.lines.length : line;
    if (line < 0 && run.lines.length === baseline.lines.length) return [];
    return [
      {
        test: WHOLE,
        now: "differs",
        error: `it prints "${run.lines[at] ?? ""}" where it printed "${baseline.lines[at] ?? ""}"`,
      },
    ];
  }

  /** A fix to a test may change its title. It is not lost if one passes in the place of each that is gone. */
  private onlyRenames({ tests }: SuiteRun): boolean {
    const fresh = [...tests.values()].filter(({ id, outcome }) => outcome === "passed" && !this.baseline.tests.has(id));
    return fresh.length >= this.trusted().filter((id) => !tests.has(id)).length;
  }

  /** What a status that is already a failure would hide: an error outside the trusted tests, or death by a signal. */
  private newFailuresIn(run: SuiteRun): TestChange[] {
    const failures = failuresIn(run).filter(({ id }) => !this.flaky.has(id));
    const old = new Set(this.failing);
    // A failure's id may hold a value that moves, so there must also be more of them.
    const added = failures.length > old.size ? failures.find(({ id }) => !old.has(id)) : undefined;
    if (added) return [{ test: WHOLE, now: "fails", error: `${added.id}: ${added.error}` }];
    const isKilled = Number(run.status) > SIGNALS_FROM && Number(this.baseline.status) <= SIGNALS_FROM;
    return isKilled
      ? [{ test: WHOLE, now: "fails", error: `exit status ${run.status}. ${run.firstError}`.trim() }]
      : [];
  }
}

const withoutOutput = (run: SuiteRun): SuiteRun => ({ ...run, output: "" });
