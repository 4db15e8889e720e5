import { CommanderError } from "commander";
import { FULL_DISK, isFullDisk } from "../core/errors.js";
import { removeAbandonedScratch } from "../core/scratch.js";
import { jsonDocument } from "../report/json.js";
import { linesOf, visible } from "../report/visible.js";
import { commandLine } from "./usage/program.js";

const program = commandLine();
program.hook("preAction", removeAbandonedScratch);

for (const stream of [process.stdout, process.stderr])
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has all that it wants. The run goes on, as its exit code may gate a build.
    if (error.code !== "EPIPE") throw error;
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
