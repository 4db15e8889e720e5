#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { FULL_DISK, isFullDisk } from "../core/errors.js";
import { packagePath } from "../core/paths.js";
import { removeAbandonedScratch } from "../core/scratch.js";
import { jsonDocument } from "../report/json.js";
import { linesOf, visible } from "../report/visible.js";
import { findingsCommands } from "./usage/findings.js";
import { huntingCommands } from "./usage/hunting.js";
import { scanningCommands } from "./usage/scanning.js";
import { servingCommands } from "./usage/serving.js";
import { setupCommands } from "./usage/setup.js";

const { version, description } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
const program = new Command("fixhunt")
  .description(description)
  .version(version)
  .configureHelp({
    subcommandTerm: (command) =>
      `${command.name()} ${command
        .usage()
        .replace(/ ?\[(options|command)\]/g, "")
        .trim()}`.trim(),
  })
  .exitOverride()
  .enablePositionalOptions();
program.addHelpText("after", "\nExample:\n  fixhunt hunt FURB129");
for (const add of [huntingCommands, scanningCommands, findingsCommands, servingCommands, setupCommands]) add(program);
program.helpCommand(true);
program.hook("preAction", removeAbandonedScratch);

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // The reader, such as `head`, has all that it wants.
  if (error.code === "EPIPE") process.exit();
  throw error;
});

program.parseAsync().catch((error: Error & { isFixhuntError?: true; exitCode: number }) => {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  const cause = error.isFixhuntError || isFullDisk(error.message) ? error.message : `unexpected error: ${error.stack}`;
  const text = isFullDisk(cause) ? `${cause}\n${FULL_DISK}` : cause;
  // Never 1, which scripts read as "a difference was found".
  const status = error.isFixhuntError ? error.exitCode : 2;
  process.stderr.write(`fixhunt: ${linesOf(text).map(visible).join("\n")}\n`);
  if (status === 3 && process.argv.includes("--json"))
    process.stdout.write(jsonDocument({ error: text, findings: [] }));
  process.exit(status);
});
