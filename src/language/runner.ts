import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { halves } from "../core/collections.js";
import { SetupError } from "../core/errors.js";
import type { Reproduction, Versioned } from "../core/finding.js";
import type { Host } from "../core/host.js";
import type { Observation } from "../core/observation.js";
import { fileNameOf, type Program } from "../core/program.js";
import { fillArgv, fillValues } from "../core/template.js";
import type { RunRequest, RunResult, Sandbox } from "../sandbox/sandbox.js";
import { type Platform, platformOf } from "../toolchain/guest.js";
import { plainInstall } from "../toolchain/install.js";
import type { Installation } from "../toolchain/installation.js";
import { findRuntime } from "../toolchain/runtime.js";
import { withWarmCache } from "../toolchain/warm.js";
import { type Batcher, finishedRuns, type Pair, type PairRun } from "./batch.js";
import type { Language } from "./language.js";
import { type LanguageSpec, languageFile } from "./spec.js";
import { installToolsIn, toolsIn } from "./tools.js";
import { TypeCheck } from "./type-check.js";

type Vet = NonNullable<LanguageSpec["vet"]>;

const BATCH_FILE = "batch.json";
const BUILD_LIMITS = { seconds: 60, memoryBytes: 2 ** 31 };
/** Sanitizers reserve terabytes of addresses, which the sandbox's limit counts as memory. */
const VETTED_MEMORY_BYTES = 2 ** 47;
const BATCH_LIMITS = { outputBytes: 2 ** 26 };
/** The status of a harness that has reported every pair before the one that spoilt its sandbox. */
const GAVE_UP = 75;
/** What every stub does, so that no two differ. */
const NOT_RUN: Observation = { stdout: "", status: 0, error: null, files: {}, stderr: "" };

/** Where probes leave their marks. It is outside the working folder, which a program may list or leave. */
export const HIT_FOLDER = "/tmp/fixhunt-hits";
const HITS = basename(HIT_FOLDER);
const KEEPING_HITS = `mkdir ${HIT_FOLDER}; "$@"; status=$?; cp -R ${HIT_FOLDER} . || exit 125; exit $status`;

/** The arguments of every command that builds or runs a program. */
function runningArguments({ compile, run, dialects = {}, vet, harness }: LanguageSpec): string[] {
  const others = Object.values(dialects).flatMap((dialect) => [dialect.compile, dialect.run]);
  return [compile, run, ...others, vet?.compile, harness.argv].flatMap((argv) => argv ?? []);
}

/** Runs a language's programs in the sandbox: alone with the plain commands, or in batches through its harness. */
export class Runner {
  private readonly harness: string;

  private readonly builds = new WeakMap<Program, Promise<RunResult>>();
  private batcher: Promise<Batcher> | undefined;
  private vetWorks: Promise<void> | undefined;

  private constructor(
    private readonly language: Language,
    readonly runtime: Versioned,
    readonly installation: Installation,
    /** What tools are installed for, in a guest. */
    readonly platform: Platform | undefined,
    /** The sandbox with the language's warm cache, which its linters need too. */
    readonly sandbox: Sandbox,
    private readonly inSandbox: (request: RunRequest) => Promise<RunResult>,
    /** What {bin} and each tool's name stand for. */
    private readonly bins: Record<string, string>,
    /** Called on first use, because judging one program needs no batcher. */
    private readonly openBatcher: () => Promise<Batcher> | undefined,
    private readonly typeCheck: TypeCheck,
  ) {
    this.harness = readFileSync(languageFile(language.id, language.spec.harness.file), "utf8");
  }

  static async open(language: Language, cold: Sandbox, { signal, note }: Host): Promise<Runner> {
    const { version, ...runtime } = await findRuntime(language.spec.runtime, cold, signal);
    const platform = platformOf(cold, { command: language.spec.runtime.commands[0] ?? "", version });
    const tools = await installToolsIn(language.spec, runningArguments(language.spec), note, platform);
    const mounts = [...runtime.mounts, ...tools.mounts];
    const {
      warm,
      runtime: { name },
    } = language.spec;
    const warming = {
      title: `${name} ${version}`,
      build: version,
      mounts,
      variables: { bin: runtime.bin },
      note,
      signal,
    };
    const sandbox = warm ? await withWarmCache(cold, warm, warming) : cold;
    const image = await sandbox.prepare({ mounts });
    const inSandbox = (request: RunRequest) => sandbox.run(image, { ...request, signal });
    const bins = { ...tools.variables, bin: runtime.bin };
    const openBatcher = () =>
      language.module.openBatcher?.({ language, sandbox, bin: runtime.bin, version, mounts, signal, note });
    const typeCheck = new TypeCheck(language.spec, { sandbox: cold, platform, version, note, signal });
    const versioned = { id: language.id, version };
    return new Runner(language, versioned, runtime, platform, sandbox, inSandbox, bins, openBatcher, typeCheck);
  }

  /** The type checker's first error in each program, or null where it passes or its kind of file has no checker. */
  typeErrors(programs: Program[]): Promise<(string | null)[]> {
    return this.typeCheck.errors(programs);
  }

  /** The compiler's complaint, or null for a valid program. */
  async compile(program: Program): Promise<string | null> {
    const { status, stdout, stderr } = await this.build(program);
    return status === 0 ? null : `${stderr}${stdout}`.trim();
  }

  /** One run from an empty folder. Each `variation` changes what may vary between runs, such as the hash seed. */
  async run(program: Program, variation: number, seconds: number): Promise<Observation> {
    if (!this.language.runs(program.extension)) return NOT_RUN;
    const { run, products } = this.commandsFor(program);
    const request = { ...this.plain(run, program, variation), limits: { seconds } };
    return this.observe(request, products, products && (await this.build(program)));
  }

  /** One run of a program with probes, with the numbers of those that fired. Null where it does not build. */
  async runProbed(program: Program, seconds: number): Promise<(Observation & { hits: Set<number> }) | null> {
    const { run, products } = this.commandsFor(program);
    const request = this.plain(run, program, 0);
    const argv = ["sh", "-c", KEEPING_HITS, "sh", ...request.argv];
    const [complaint, observation] = await Promise.all([
      this.compile(program),
      this.observe({ ...request, argv, limits: { seconds } }, products, products && (await this.build(program))),
    ]);
    const marks = Object.keys(observation.files).filter((path) => dirname(path) === HITS);
    return complaint === null ? { ...observation, hits: new Set(marks.map((path) => Number(basename(path)))) } : null;
  }

  /** One run of a build that stops at undefined behaviour, or null in a language that has no such build. */
  async vet(program: Program, seconds: number): Promise<Observation | null> {
    const { vet } = this.language.spec;
    if (!vet) return null;
    const checked = await this.runChecked(vet, program, seconds);
    if (checked.status === 0) return checked;
    this.vetWorks ??= this.assertVetWorks(vet, program.extension);
    await this.vetWorks;
    return checked;
  }

  /** Without its libraries, a checked build would look like undefined behaviour in every program. */
  private async assertVetWorks(vet: Vet, extension: string): Promise<void> {
    const { status, stderr } = await this.runChecked(vet, { text: vet.sound, extension }, BUILD_LIMITS.seconds);
    if (status === 0) return;
    const { name } = this.language.spec.runtime;
    throw new SetupError(
      `The sanitizers of ${name} fail even on an empty program. Install their libraries.\n${stderr}`,
    );
  }

  private async runChecked(vet: Vet, program: Program, seconds: number): Promise<Observation> {
    const { run, products } = this.commandsFor(program);
    const built = await this.compiled({ ...this.plain(vet.compile, program, 0), collect: true });
    const request = this.plain(run, program, 0);
    const limits = { seconds, memoryBytes: VETTED_MEMORY_BYTES };
    return this.observe({ ...request, env: { ...request.env, ...vet.env }, limits }, products, built);
  }

  /** Which programs compile, where the language can tell that of many at once; otherwise all pass. */
  async sift(programs: Program[]): Promise<boolean[]> {
    this.batcher ??= this.openBatcher();
    return (await this.batcher)?.sift?.(programs) ?? programs.map(() => true);
  }

  private async observe(request: RunRequest, products?: string[], built?: RunResult): Promise<Observation> {
    // A program that did not build has no run to speak of, and `compile` reports why.
    if (built && built.status !== 0)
      return { stdout: "", status: 1, error: null, files: {}, stderr: `${built.stderr}` };
    const given = {
      ...request.files,
      ...Object.fromEntries([...(built?.files ?? [])].filter(([name]) => products?.includes(name))),
    };
    const result = await this.inSandbox({ ...request, files: given, collect: true });
    const stderr = result.stderr.toString();
    // Output without end is a hang that was noticed early.
    const status = result.status === "timeout" || result.truncated ? "hang" : result.status;
    const failed = status !== 0 && status !== "hang";
    const errors = failed ? [...stderr.matchAll(new RegExp(this.language.spec.uncaught, "gm"))] : [];
    for (const name of Object.keys(given)) result.files.delete(name);
    const files = Object.fromEntries([...result.files].map(([name, bytes]) => [name, bytes.toString("latin1")]));
    return { stdout: result.stdout.toString(), status, error: errors.at(-1)?.[1] ?? null, files, stderr };
  }

  /** Runs many pairs in one process. What is left of a batch that dies is split until the culprit is alone. */
  async runBatch(pairs: Pair[]): Promise<PairRun[]> {
    if (pairs.length === 0) return [];
    this.batcher ??= this.openBatcher();
    if (this.batcher) return (await this.batcher).run(pairs);
    const result = await this.startHarness(pairs);
    const finished = finishedRuns(result.stdout.toString());
    // A program printed a line that passes for a report, and there is no telling which.
    const runs = finished.length > pairs.length ? [] : finished;
    const left = pairs.slice(runs.length);
    if (left.length === 0) return runs;
    if (pairs.length === 1 || result.status === GAVE_UP) {
      return [...runs, await this.runPlainly(left[0] as Pair), ...(await this.runBatch(left.slice(1)))];
    }
    if (runs.length === 0) await this.assertHarnessWorks();
    const [first, second] = halves(left);
    return [...runs, ...(await this.runBatch(first)), ...(await this.runBatch(second))];
  }

  /** `vetted` asks for the checked build, for a difference that only it shows. */
  reproduction(program: Program, vetted = false): Pick<Reproduction, "file" | "install" | "compile" | "run"> {
    const { runtime, vet } = this.language.spec;
    const { compile, run } = { ...this.commandsFor(program), ...(vetted && vet) };
    const needed = toolsIn(this.language.spec, [...compile, ...run]).map(({ id, version, install }) => ({
      id,
      ...plainInstall({ id, version }, install),
    }));
    const file = fileNameOf(program);
    // Each version of the program runs one folder below the installed tools.
    const variables = {
      ...Object.fromEntries(needed.map(({ id, bin }) => [id, `../${bin}`])),
      bin: runtime.commands[0] ?? "",
      file,
    };
    const install = needed.flatMap(({ commands }) => commands);
    return { file, install, compile: fillArgv(compile, variables), run: fillArgv(run, variables) };
  }

  private commandsFor({ extension }: Program) {
    const { compile, products, run, dialects } = this.language.spec;
    return { compile, products, run, ...dialects?.[extension] };
  }

  /** Compiles a program once, however often it is run. */
  private build(program: Program): Promise<RunResult> {
    const { compile, products } = this.commandsFor(program);
    const request = { ...this.plain(compile, program, 0), collect: products !== undefined };
    const build = this.builds.get(program) ?? this.compiled(request);
    this.builds.set(program, build);
    return build;
  }

  private async compiled(request: RunRequest): Promise<RunResult> {
    const result = await this.inSandbox({ ...request, limits: BUILD_LIMITS });
    if (result.status === "timeout")
      throw new SetupError(`${this.language.spec.runtime.name} did not finish compiling in ${BUILD_LIMITS.seconds} s.`);
    return result;
  }

  private plain(argv: string[], program: Program, variation: number): RunRequest {
    const file = fileNameOf(program);
    return {
      argv: fillArgv(argv, { ...this.bins, file }),
      files: { [file]: program.text },
      env: fillValues(this.language.spec.env, { variation: String(variation) }),
    };
  }

  private startHarness(pairs: Pair[]): Promise<RunResult> {
    const { harness, env, neverRun = [] } = this.language.spec;
    const batch = JSON.stringify(pairs.map(({ original, fixed }) => [original.extension, original.text, fixed]));
    return this.inSandbox({
      argv: fillArgv(harness.argv, { ...this.bins, file: harness.file, batch: BATCH_FILE, neverRun }),
      files: { [harness.file]: this.harness, [BATCH_FILE]: batch },
      env: fillValues(env, { variation: "0" }),
      limits: { ...BATCH_LIMITS, seconds: 2 + Math.ceil(pairs.length / 100) },
    });
  }

  /** A harness that cannot start would otherwise look like a batch in which every program is fatal. */
  private async assertHarnessWorks(): Promise<void> {
    const { status, stderr } = await this.startHarness([]);
    if (status !== 0) throw new SetupError(`The ${this.language.id} harness failed with status ${status}: ${stderr}`);
  }

  /** For a pair that kills the harness: a crash or a stubborn hang may be the very difference that we seek. */
  private async runPlainly({ original, fixed }: Pair): Promise<PairRun> {
    const before = await this.run(original, 0, 1);
    if (before.status !== 0 || fixed === null) return [before, null];
    return [before, await this.run({ ...original, text: fixed }, 0, 1)];
  }
}
