import { appendFileSync, existsSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { FixhuntError, SetupError } from "../core/errors.js";
import type { Host } from "../core/host.js";
import { VERSION } from "../core/manifest.js";
import type { Ending } from "../report/gaps.js";
import { MAX_SUMMARY_BYTES, renderJobSummary } from "../report/job-summary.js";
import { jsonDocument } from "../report/json.js";
import { sarifOf } from "../report/sarif.js";
import { FollowedRun } from "./follow.js";
import { INTERRUPTED, interruptible } from "./interrupt.js";

export interface CiOptions {
  sarif?: string;
  summary?: string;
}

interface Job extends CiOptions {
  command: string;
  /** The checked file or the scanned folder. */
  input?: string;
  baseline?: string;
}

/** From the root of the git checkout that holds it. Outside one, a folder is its own root. */
function inRepository(input: string): string {
  const path = resolve(input);
  if (!existsSync(path)) return ".";
  for (let folder = path; folder !== dirname(folder); folder = dirname(folder))
    if (existsSync(join(folder, ".git"))) return relative(folder, path).split(sep).join("/") || ".";
  return statSync(path).isDirectory() ? "." : basename(path);
}

function writing(flag: string, path: string | undefined, write: (path: string) => void): void {
  try {
    if (path !== undefined) write(path);
  } catch (cause) {
    const reason = (cause as Error).message;
    throw new SetupError(`Cannot write ${flag} ${path} (${reason}). Name a file in a writable folder.`, { cause });
  }
}

/** Runs a command, and writes its `--sarif` and `--summary` however it ends. */
export async function withCiFiles(job: Job, work: (host: Host, run: FollowedRun) => Promise<number>): Promise<number> {
  const { command, input, sarif, summary, baseline } = job;
  const outputs = [sarif, summary].flatMap((path) => (path ? resolve(path) : []));
  const paths = [...outputs, ...[input, baseline].flatMap((path) => (path ? resolve(path) : []))];
  const shared = outputs.find((path, index) => paths.includes(path, index + 1));
  if (shared) throw new SetupError(`--sarif and --summary each need a file of their own, but ${shared} is used twice.`);

  const run = new FollowedRun();
  const writeSarif = (ending: Ending) =>
    writing("--sarif", sarif, (path) => {
      const context = { ...ending, version: VERSION, place: input && inRepository(input) };
      writeFileSync(path, jsonDocument(sarifOf(run, context)));
    });
  let ending: Ending = { command, exitCode: 2, error: "The run did not finish." };
  writing("--summary", summary, (path) => appendFileSync(path, ""));
  // A run that is killed must not leave an earlier run's success behind.
  writeSarif(ending);
  try {
    const exitCode = await interruptible((host) => work(host, run));
    ending = { command, exitCode, error: exitCode === INTERRUPTED ? "The run was interrupted." : undefined };
    return exitCode;
  } catch (error) {
    const exitCode = error instanceof FixhuntError ? error.exitCode : 2;
    ending = { command, exitCode, error: (error as Error).message };
    throw error;
  } finally {
    writeSarif(ending);
    writing("--summary", summary, (path) => {
      const used = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
      appendFileSync(path, renderJobSummary(run, ending, MAX_SUMMARY_BYTES - used));
    });
  }
}
