import type { Command } from "commander";
import { wholeNumber } from "./arguments.js";
import { commandsOf } from "./command.js";
import { shared, taking } from "./options.js";

export function setupCommands(program: Command): void {
  const command = commandsOf(program.commandsGroup("Set-up and spending:"));

  const tools = command(
    "tools",
    "list the linters that can be hunted",
    "tools",
    async () => (await import("../tools.js")).tools,
  );
  taking(tools, "toolFile").enablePositionalOptions();
  const toolTest = commandsOf(tools)(
    "test <spec>",
    "run the conformance suite on a linter's id or a spec file",
    "tools test ruff@0.9.6",
    async () => (await import("../tools.js")).testTool,
  );
  taking(toolTest, "bin", "toolFile");
  const toolInstall = commandsOf(tools)(
    "install [ids...]",
    "install these linters, or all, ahead of use",
    "tools install ruff@0.9.6 eslint",
    async () => (await import("../tools.js")).installTools,
  );
  taking(toolInstall, "toolFile");

  const rules = command(
    "rules <tool>",
    "list a linter's fixable rules",
    "rules biome",
    async () => (await import("../rules.js")).rules,
  );
  taking(rules, "bin", "toolFile").option("--all", "list the rules without a fix too");

  const doctor = command(
    "doctor",
    "check the sandbox, the interpreters and the linters",
    "doctor",
    async () => (await import("../doctor.js")).doctor,
  );
  taking(doctor, "toolFile", "sandbox");

  command(
    "spend",
    "show what paid services have cost",
    "spend --days 7",
    async () => (await import("../spend.js")).spend,
  )
    .option("--days <count>", "only the last days", wholeNumber(1))
    .option("--all", "list every call");

  const judgeEval = command(
    "judge-eval",
    "measure the grader and the model-free rank on labelled findings",
    "judge-eval --budget 0.25",
    async () => (await import("../judge-eval.js")).judgeEval,
  );
  taking(judgeEval, "noModel").addOption(shared.budget("0.25"));
}
