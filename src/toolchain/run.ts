import { execFile } from "node:child_process";
import { basename } from "node:path";
import { promisify } from "node:util";
import which from "which";
import { interruption } from "../core/interruption.js";
import { killTree } from "../core/process-tree.js";
import { NO_SECRETS } from "../services/keys.js";

const INSTALL_MINUTES = 10;
const PROBE_SECONDS = 30;

/** A helper program failed. The message is the end of its output, where the cause usually is. */
export class CommandError extends Error {
  constructor(readonly output: string) {
    super(output.trim().split("\n").slice(-3).join("\n"));
  }
}

/** Runs a trusted helper, such as pip, on the host with the user's own settings. An interruption kills it. */
export async function run(
  command: string,
  args: string[],
  options: { cwd?: string; env?: Record<string, string> } = {},
): Promise<string> {
  const { execa } = await import("execa");
  interruption.throwIfAborted();
  const helper = execa(command, args, {
    ...options,
    env: { ...NO_SECRETS, ...options.env },
    stdin: "ignore",
    reject: false,
  });
  const stop = () => killTree(helper);
  interruption.addEventListener("abort", stop);
  let verdict = "";
  const timer = setTimeout(() => {
    verdict = `\n${basename(command)} did not finish in ${INSTALL_MINUTES} minutes.`;
    stop();
  }, INSTALL_MINUTES * 60_000);
  const result = await helper;
  clearTimeout(timer);
  interruption.removeEventListener("abort", stop);
  interruption.throwIfAborted();
  if (verdict) throw new CommandError((result.stderr || result.stdout) + verdict);
  if (result.failed) throw new CommandError(result.stderr || result.stdout || `${result.shortMessage}`);
  return result.stdout;
}

/** Asks a program about itself. Every command does this, so it spares itself the import of execa. */
export async function probe(command: string, args: string[]): Promise<string> {
  const env = { ...process.env, ...NO_SECRETS };
  const options = { env, timeout: PROBE_SECONDS * 1000, killSignal: "SIGKILL" } as const;
  const { stdout } = await promisify(execFile)(command, args, options).catch((error) => {
    throw error.killed ? new Error(`${command} did not answer in ${PROBE_SECONDS} s`) : error;
  });
  return stdout.trim();
}

/** Every match on PATH, in the order of the commands and then of PATH. */
export const onPath = (...commands: string[]): string[] => [
  ...new Set(commands.flatMap((command) => which.sync(command, { all: true, nothrow: true }) ?? [])),
];
