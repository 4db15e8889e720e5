import { groupBy, inChunks } from "../core/collections.js";
import { SetupError } from "../core/errors.js";
import type { Host } from "../core/host.js";
import { fileNameOf, type Program } from "../core/program.js";
import { fillArgv } from "../core/template.js";
import type { RunRequest, RunResult, Sandbox } from "../sandbox/sandbox.js";
import type { Platform } from "../toolchain/guest.js";
import type { Checker, LanguageSpec } from "./spec.js";
import { installToolsIn } from "./tools.js";

const BATCH_SIZE = 400;
const LIMITS = { seconds: 60, memoryBytes: 2 ** 32, outputBytes: 2 ** 26 };

/** Each program has a folder that no import can name, so that none finds another. */
const pathOf = (program: Program, index: number) => `case-${index}/${fileNameOf(program)}`;
const FOLDER = /(?:\/[^\s"'`]*)?case-\d+[/.]/g;

type Start = (files: Record<string, string>) => Promise<RunResult>;

interface Context extends Host {
  sandbox: Sandbox;
  platform: Platform | undefined;
  /** The interpreter's. */
  version: string;
}

/** Asks a language's type checkers about programs. Each is installed on first use, which a scan never makes. */
export class TypeCheck {
  private readonly starts = new Map<Checker, Promise<Start>>();

  constructor(
    private readonly spec: LanguageSpec,
    private readonly context: Context,
  ) {}

  async errors(programs: Program[]): Promise<(string | null)[]> {
    const errors = new Map<Program, string>();
    for (const checker of this.spec.checkers ?? []) {
      const own = programs.filter(({ extension }) => checker.extensions.includes(extension));
      for (const batch of batchesOf(checker, own)) {
        for (const [program, error] of await this.check(checker, batch)) errors.set(program, error);
      }
    }
    return programs.map((program) => errors.get(program) ?? null);
  }

  /** Silence means "passes" only where the checker did reject the unsound program that goes with each batch. */
  private async check(checker: Checker, programs: Program[]): Promise<Map<Program, string>> {
    if (programs.length === 0) return new Map();
    const unsound = { text: checker.unsound, extension: checker.extensions[0] as string };
    const byPath = new Map([...programs, unsound].map((program, index) => [pathOf(program, index), program]));
    const start = this.starts.get(checker) ?? this.open(checker);
    this.starts.set(checker, start);
    const result = await (await start)(Object.fromEntries([...byPath].map(([path, { text }]) => [path, text])));
    if (result.truncated || !checker.statuses.includes(result.status as number)) throw failure(checker, result);

    const errors = firstErrors(checker, `${result.stdout}`, byPath);
    if (errors.delete(unsound)) return errors;
    if (errors.size === 0) throw failure(checker, result);
    // One syntax error keeps tsc from looking at any types.
    const unchecked = programs.filter((program) => !errors.has(program));
    return new Map([...errors, ...(await this.check(checker, unchecked))]);
  }

  private async open({ argv, env }: Checker): Promise<Start> {
    const { sandbox, platform, version, note, signal } = this.context;
    const { variables, mounts } = await installToolsIn(this.spec, argv, note, platform);
    const image = await sandbox.prepare({ mounts });
    const release = version.split(".").slice(0, 2).join(".");
    return (files) => {
      const command = fillArgv(argv, { ...variables, release, files: Object.keys(files) });
      const request: RunRequest = { argv: command, files, env, limits: LIMITS, signal };
      return sandbox.run(image, request);
    };
  }
}

function batchesOf({ alone }: Checker, programs: Program[]): Program[][] {
  const groups = groupBy(programs, (program) => (alone && program.text.match(alone) ? program : null));
  return [...groups.values()].flatMap((group) => inChunks(group, BATCH_SIZE));
}

function firstErrors({ error, ignored }: Checker, output: string, byPath: Map<string, Program>): Map<Program, string> {
  const errors = new Map<Program, string>();
  for (const { 0: line, groups: { file = "", message = "" } = {} } of output.matchAll(new RegExp(error, "gm"))) {
    const program = byPath.get(file);
    if (!program || errors.has(program) || (ignored && line.match(ignored))) continue;
    errors.set(program, message.replace(FOLDER, ""));
  }
  return errors;
}

function failure({ name }: Checker, { status, stdout, stderr }: RunResult): SetupError {
  const ending = status === "timeout" ? `did not finish in ${LIMITS.seconds} s` : `failed with status ${status}`;
  return new SetupError(`The type checker ${name} ${ending}.\n${`${stderr}${stdout}`.slice(0, 2000)}`.trim());
}
