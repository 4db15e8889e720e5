import type { Command } from "commander";
import { positiveNumber } from "./arguments.js";
import { commandsOf } from "./command.js";
import { CI, GATE, SERVICES, taking } from "./options.js";

export function scanningCommands(program: Command): void {
  const command = commandsOf(program.commandsGroup("Test a project:"));

  const scan = command(
    "scan <repo> [subfolder]",
    "test each rule's fix against a project's tests, and offer the rest as a patch",
    "scan . --rules ALL --unsafe",
    async () => (await import("../scan.js")).scan,
  );
  taking(scan, "projectTool", "bin", "toolFile", "unsafe", "projectRules", "sandbox", ...GATE, ...CI, ...SERVICES)
    .option("--run <command>", "the test command; by default the project's")
    .option("--setup <command>", "run this once in the sandbox, with a network, to install packages")
    .option("--time <seconds>", "stop after this long, and say what was left unjudged", positiveNumber)
    .option("--each", "run the tests once for every rule, without splitting");

  command(
    "apply [folder]",
    "apply the verified patch of a folder's last scan",
    "apply . --commit",
    async () => (await import("../apply.js")).apply,
  ).option("--commit", "make one commit for each rule");

  const risk = command(
    "risk <repo> [subfolder]",
    "list a project's enabled rules that have a known bug, without running tests",
    "risk .",
    async () => (await import("../risk.js")).risk,
  );
  taking(risk, "projectTool", "bin", "toolFile", "unsafe", "projectRules");
}
