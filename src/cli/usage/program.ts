import { Command } from "commander";
import { MANIFEST } from "../../core/manifest.js";
import { findingsCommands } from "./findings.js";
import { huntingCommands } from "./hunting.js";
import { scanningCommands } from "./scanning.js";
import { servingCommands } from "./serving.js";
import { setupCommands } from "./setup.js";

/** Every command and option. It throws where commander would exit. */
export function commandLine(): Command {
  const program = new Command("fixhunt")
    .description(MANIFEST.description)
    .version(MANIFEST.version)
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
  return program.helpCommand(true);
}
