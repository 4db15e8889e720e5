import { dirname } from "node:path";
import { halves, unique } from "../../core/collections.js";
import type { Observation } from "../../core/observation.js";
import { fillArgv, fillValues } from "../../core/template.js";
import type { RunRequest, RunResult } from "../../sandbox/sandbox.js";
import { type BatcherContext, reportedRuns } from "../batch.js";
import { INCLUDE, includeLines, includesOf } from "./headers.js";
import { precompile } from "./precompile.js";
import { isSelfContained, withExplicitReturn } from "./text.js";
import { isolated, namespaceOf, unitOf, withoutNamespaces } from "./unit.js";

const SOURCE = "main.cpp";
const LIMITS = { seconds: 120, memoryBytes: 2 ** 32, outputBytes: 2 ** 26, diskBytes: 2 ** 28 };
const RUN_LIMITS = { ...LIMITS, memoryBytes: 2 ** 29 };
/** Makes the reading of an uninitialised variable print a number that the language's `unstable` knows. */
const POISON = { flag: "-ftrivial-auto-var-init=pattern", since: 12 };
/** Undefined behaviour that shows at compile time. Only originals are held to this. */
const STRICT = ["return-type", "sequence-point", "return-local-addr", "narrowing", "format"].map(
  (warning) => `-Werror=${warning}`,
);

/** Gates on both sides make the program's globals start and end in its own process; see the harness. */
function gated(text: string, index: number): string {
  const program = isolated(withExplicitReturn(text.replace(INCLUDE, "")), index);
  const gate = (name: string, call: string) => `static int ${name}_${index} = fixhunt::${call};\n`;
  return gate("before", "enter()") + program + gate("after", `leave(${namespaceOf(index)}::main)`);
}

/** Compiles many programs as one translation unit, leaving out those that the compiler objects to. */
export class Compiler {
  private constructor(
    private readonly context: BatcherContext,
    private readonly command: string[],
    private readonly inSandbox: (request: RunRequest) => Promise<RunResult>,
  ) {}

  static async open(context: BatcherContext): Promise<Compiler> {
    const { language, sandbox, bin, version, mounts, signal } = context;
    const flags = fillArgv(language.spec.harness.argv, { bin }).slice(1);
    if (Number.parseInt(version, 10) >= POISON.since) flags.push(POISON.flag);
    const header = await precompile(context, flags);
    const image = await sandbox.prepare({ mounts: [...mounts, dirname(header)] });
    const env = fillValues(language.spec.env, { variation: "0" });
    const inSandbox = (request: RunRequest) => sandbox.run(image, { limits: LIMITS, env, signal, ...request });
    return new Compiler(context, [bin, ...flags, "-include", header, SOURCE], inSandbox);
  }

  /** The programs that compile. */
  async sift(texts: string[]): Promise<Set<string>> {
    const passed = new Set<string>();
    await this.build(texts.filter(isSelfContained), ["-fsyntax-only", ...STRICT, "-Wno-nonnull"], async (built) => {
      for (const text of built) passed.add(text);
    });
    return passed;
  }

  /** What each program that compiles does. */
  async run(texts: string[]): Promise<Map<string, Observation>> {
    const runs = new Map<string, Observation>();
    await this.build(texts.filter(isSelfContained), ["-w", "-s", "-o", "batch"], async (built, { files }) => {
      const given = { batch: files.get("batch") ?? "" };
      const { stdout } = await this.inSandbox({ argv: ["./batch"], files: given, limits: RUN_LIMITS });
      const reported = reportedRuns("C++", withoutNamespaces(stdout.toString()), built);
      for (const entry of [...reported, ...(await this.run(built.slice(reported.length)))]) runs.set(...entry);
    });
    return runs;
  }

  /** Whether a program compiles with no headers but its own. */
  async compilesAlone(text: string): Promise<boolean> {
    const { language, bin } = this.context;
    const argv = [...fillArgv(language.spec.compile, { bin, file: SOURCE }), "-fsyntax-only"];
    return (await this.inSandbox({ argv, files: { [SOURCE]: text } })).status === 0;
  }

  private async build(
    texts: string[],
    flags: string[],
    use: (built: string[], result: RunResult) => Promise<void>,
  ): Promise<void> {
    if (texts.length === 0) return;
    const unit = unitOf(includeLines(unique(texts.flatMap(includesOf))), texts.map(gated));
    const files = { [SOURCE]: `${unit.text}int main() { _exit(0); }\n` };
    const result = await this.inSandbox({ argv: [...this.command, ...flags], files, collect: true });
    if (result.status === 0) return use(texts, result);
    const complaint = result.stderr.toString();
    const missing = /fatal error: (\S+): No such file/.exec(complaint)?.[1];
    const blamed = unit.blame(complaint);
    const others = texts.filter((text, index) => !blamed.includes(index) && !includesOf(text).includes(missing ?? ""));
    if (others.length === texts.length) {
      if (texts.length > 1) for (const half of halves(texts)) await this.build(half, flags, use);
      return;
    }
    // A check that reached the end has passed the others already.
    const isSettled = flags.includes("-fsyntax-only") && !/compilation terminated|confused by|internal/.test(complaint);
    return isSettled ? use(others, result) : this.build(others, flags, use);
  }
}
