import { type Command, Option } from "commander";
import { RANKS } from "../../core/finding.js";
import { oneOf } from "./arguments.js";
import { commandsOf } from "./command.js";
import { taking } from "./options.js";

export function findingsCommands(program: Command): void {
  const command = commandsOf(program.commandsGroup("Work with findings:"));

  command(
    "findings",
    "list the stored findings, best first",
    "findings --rule FURB129",
    async () => (await import("../findings.js")).findings,
  )
    .option("--tool <id[@version]>", "only this linter")
    .option("--rule <rule>", "only this rule")
    .addOption(oneOf(RANKS, new Option("--rank <rank>", "only this rank")))
    .option("--all", "list intended changes too")
    .option("--bank", "list the findings that ship with fixhunt instead");

  command("show <id>", "show one stored finding", "show 8e77", async () => (await import("../show.js")).show);

  const report = command(
    "report <id>",
    "write a finding in its project's issue form, with a regression fixture; posts nothing",
    "report 8e77",
    async () => (await import("../report.js")).report,
  );
  taking(report, "toolFile");

  const replay = command(
    "replay [ids-or-files...]",
    "run stored or exported findings again, by default all, each on its own release",
    "replay fixhunt-baseline.json --tool ruff@latest",
    async () => (await import("../replay.js")).replay,
  ).option("--tool <id[@version]>", "only this linter's findings, on this release");
  taking(replay, "bin", "toolFile", "sandbox", "budget", "sendCode")
    .option("--rule <rule>", "only this rule")
    .option("--bank", "the findings that ship with fixhunt");

  const bisect = command(
    "bisect <id>",
    "find the releases that brought a finding's bug and mended it",
    "bisect 8e77",
    async () => (await import("../bisect.js")).bisect,
  );
  taking(bisect, "toolFile", "sandbox", "budget", "sendCode");

  const triage = command(
    "triage <id>",
    "grade a stored finding, and look it up in the linter's tracker",
    "triage 8e77",
    async () => (await import("../triage.js")).triage,
  );
  taking(triage, "bin", "toolFile", "noModel", "budget", "noSearch", "sendCode");
}
