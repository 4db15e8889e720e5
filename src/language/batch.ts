import { unique } from "../core/collections.js";
import { SetupError } from "../core/errors.js";
import type { Host } from "../core/host.js";
import type { Observation } from "../core/observation.js";
import type { Program } from "../core/program.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import type { LanguageSpec } from "./spec.js";

export interface Pair {
  original: Program;
  /** Null to run the original alone. */
  fixed: string | null;
}

/**
 * Null stands for a program that does not compile, and for a fixed one whose original did not run cleanly.
 * `rejection` is the kind of the fixed program's compile error, so that reduction cannot turn one into another.
 */
export type PairRun = [before: Observation | null, after: Observation | null, rejection?: string];

/** Many programs as one file. Programs are named by their place in the list that was bundled. */
export interface Bundle {
  text: string;
  /** The program that holds this line, counted from 1. */
  ownerOf(line: number): number | undefined;
  /** The programs that a compiler's errors are about. */
  blame(complaint: string): number[];
  /** Each program's text in the file as a linter left it, or null where the edits make them hard to tell apart. */
  split(fixed: string): string[] | null;
}

/** Builds and runs many programs at once. */
export interface Batcher {
  /** Which programs compile, for a language that bundles them. */
  sift?(programs: Program[]): Promise<boolean[]>;
  run(pairs: Pair[]): Promise<PairRun[]>;
}

export const textsOf = (pairs: Pair[]): string[] =>
  unique(pairs.flatMap(({ original, fixed }) => (fixed === null ? original.text : [original.text, fixed])));

/** `runs` has what each text that compiles does. */
export function runOf({ original, fixed }: Pair, runs: Map<string, Observation>): PairRun {
  const before = runs.get(original.text) ?? null;
  return [before, before?.status === 0 && fixed !== null ? (runs.get(fixed) ?? null) : null];
}

export interface BatcherContext extends Host {
  language: { id: string; spec: LanguageSpec };
  sandbox: Sandbox;
  /** The compiler, its version, and what a sandbox must show for it to run. */
  bin: string;
  version: string;
  mounts: string[];
}

type HarnessRun = [
  stdout: string,
  status: Observation["status"],
  error: string | null,
  files: Observation["files"],
  message?: string,
];

const toObservation = (run: HarnessRun | null): Observation | null =>
  run && { stdout: run[0], status: run[1], error: run[2], files: run[3], stderr: run[4] ?? "" };

/** The lines that a harness finished. Programs share its process, so a line may be anything. */
export function finishedRuns(stdout: string): PairRun[] {
  const runs: PairRun[] = [];
  try {
    for (const line of stdout.split("\n").slice(0, -1)) {
      const [before, after] = JSON.parse(line) as [HarnessRun | null, HarnessRun | null];
      runs.push([toObservation(before), toObservation(after)]);
    }
  } catch {
    // The rest of the batch is run again.
  }
  return runs;
}

/**
 * What a compiled harness saw of the programs that it got to. The others need a new batch. It begins a program's line
 * before it starts that program, so one that kills it at once is told from a harness that cannot start.
 */
export function reportedRuns(title: string, stdout: string, texts: string[]): [text: string, run: Observation][] {
  if (!stdout) throw new SetupError(`The ${title} harness did not start. Run \`fixhunt doctor\`.`);
  const finished = finishedRuns(stdout);
  const fatal: Observation = { stdout: "", status: "hang", error: null, files: {}, stderr: "" };
  return texts.slice(0, Math.max(finished.length, 1)).map((text, index) => [text, finished[index]?.[0] ?? fatal]);
}
