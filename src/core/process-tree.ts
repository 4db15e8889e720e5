import type { ChildProcess } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

/** Empty where there is no /proc, or the process has ended. */
function descendantsOf(pid: number): number[] {
  try {
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").match(/\d+/g) ?? [],
    );
    return children.map(Number).flatMap((child) => [child, ...descendantsOf(child)]);
  } catch {
    return [];
  }
}

/**
 * Ends a helper and what it started, which would otherwise go on working and keep its output open. A process group
 * would take the helper from the terminal, and so from Ctrl-C and password prompts.
 */
export function killTree({
  pid,
  exitCode,
  stdout,
  stderr,
}: Pick<ChildProcess, "pid" | "exitCode" | "stdout" | "stderr">) {
  for (const each of pid && exitCode === null ? [pid, ...descendantsOf(pid)] : []) {
    try {
      process.kill(each, "SIGKILL");
    } catch {
      // It ended meanwhile.
    }
  }
  stdout?.destroy();
  stderr?.destroy();
}
