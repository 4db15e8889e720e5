#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, CommanderError, Option } from "commander";
import { FixhuntError } from "../core/errors.js";
import { RANKS } from "../core/finding.js";
import { packagePath } from "../core/paths.js";
import { linesOf, visible } from "../report/visible.js";
import { collected, positiveNumber, wholeNumber } from "./arguments.js";

const { version, description } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
const program = new Command("fixhunt").description(description).version(version).exitOverride();
program.addHelpText("after", "\nExample:\n  fixhunt hunt FURB129");

/** Each command's module is loaded only when it runs, so that the others start fast. */
function command(
  usage: string,
  summary: string,
  example: string,
  load: () => Promise<(...args: never[]) => Promise<number>>,
) {
  return program
    .command(usage)
    .description(summary)
    .addHelpText("after", `\nExample:\n  fixhunt ${example}`)
    .option("--json", "print one JSON document on stdout")
    .action(async (...args) => {
      process.exitCode = await (await load())(...(args as never[]));
    });
}

const toolFile = () =>
  new Option("--tool-file <path>", "add a linter spec of your own (repeatable)").argParser(collected);

const withLinter = (base: Command) =>
  base
    .option("--tool <id[@version]>", "the linter; by default the rule's, at its pinned version")
    .option("--bin <path>", "test a local build of the linter")
    .addOption(toolFile())
    .option("--unsafe", "also apply the fixes that are labelled unsafe");

withLinter(
  command(
    "hunt <rule>",
    "generate programs on which a rule's fix goes wrong",
    "hunt FURB129 --tool ruff@0.9.6 --time 30",
    async () => (await import("./hunt.js")).hunt,
  ),
)
  .option("--time <seconds>", "how long to search (default: 10, or no limit with --programs)", positiveNumber)
  .option("--programs <count>", "stop after this many programs", wholeNumber(1))
  .option("--seed <number>", "repeat an earlier hunt's random choices", wholeNumber(0))
  .option("--seeds <paths...>", "also start from the code and Markdown in these files or folders")
  .addOption(new Option("--fail-on <what>", "exit 1 on a finding that is not intended").choices(["any"]))
  .option("--all", "show contrived and intended findings in full");

withLinter(
  command(
    "check <rule> <file>",
    "run one program before and after a rule's fix",
    "check FURB129 example.py",
    async () => (await import("./check.js")).check,
  ),
);

command(
  "findings",
  "list the stored findings, best first",
  "findings --rule FURB129",
  async () => (await import("./findings.js")).findings,
)
  .option("--tool <id[@version]>", "only this linter")
  .option("--rule <rule>", "only this rule")
  .addOption(new Option("--rank <rank>", "only this rank").choices(RANKS))
  .option("--all", "list intended changes too");

command("show <id>", "show one stored finding", "show 3f9a", async () => (await import("./show.js")).show);

command(
  "doctor",
  "check the sandbox, the interpreters and the linters",
  "doctor",
  async () => (await import("./doctor.js")).doctor,
).addOption(toolFile());

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // The reader, such as `head`, has all that it wants.
  if (error.code === "EPIPE") process.exit();
  throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  const known = error instanceof FixhuntError;
  const text = known ? error.message : `unexpected error: ${(error as Error).stack}`;
  process.stderr.write(`fixhunt: ${linesOf(text).map(visible).join("\n")}\n`);
  // Never 1, which scripts read as "a difference was found".
  process.exit(known ? error.exitCode : 2);
}
