import { execFile } from "node:child_process";
import { promisify } from "node:util";
import which from "which";
import { NO_SECRETS } from "../services/keys.js";

const INSTALL_TIMEOUT_MS = 10 * 60 * 1000;
const PROBE_TIMEOUT_MS = 30 * 1000;

/** A helper program failed. The message is the end of its output, where the cause usually is. */
export class CommandError extends Error {
  constructor(readonly output: string) {
    super(output.trim().split("\n").slice(-3).join("\n"));
  }
}

/** Runs a trusted helper, such as pip, on the host with the user's own settings. */
export async function run(
  command: string,
  args: string[],
  options: { cwd?: string; env?: Record<string, string> } = {},
): Promise<string> {
  const { execa } = await import("execa");
  const result = await execa(command, args, {
    ...options,
    env: { ...NO_SECRETS, ...options.env },
    stdin: "ignore",
    reject: false,
    timeout: INSTALL_TIMEOUT_MS,
  });
  if (result.failed) throw new CommandError(result.stderr || result.stdout || `${result.shortMessage}`);
  return result.stdout;
}

/** Asks a program about itself. Every command does this, so it spares itself the import of execa. */
export async function probe(command: string, args: string[]): Promise<string> {
  const env = { ...process.env, ...NO_SECRETS };
  return (await promisify(execFile)(command, args, { env, timeout: PROBE_TIMEOUT_MS })).stdout.trim();
}

/** Every match on PATH, in the order of the commands and then of PATH. */
export const onPath = (...commands: string[]): string[] => [
  ...new Set(commands.flatMap((command) => which.sync(command, { all: true, nothrow: true }) ?? [])),
];
