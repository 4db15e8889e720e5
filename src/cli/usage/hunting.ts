import type { Command } from "commander";
import { commaList, positiveNumber, wholeNumber } from "./arguments.js";
import { commandsOf } from "./command.js";
import { CI, GATE, SERVICES, taking } from "./options.js";

export function huntingCommands(program: Command): void {
  const command = commandsOf(program.commandsGroup("Hunt a linter:"));

  const hunt = command(
    "hunt <rule>",
    "generate programs on which a rule's fix goes wrong",
    "hunt UP018 --tool ruff@0.9.6 --time 30",
    async () => (await import("../hunt.js")).hunt,
  );
  taking(
    hunt,
    "tool",
    "bin",
    "toolFile",
    "unsafe",
    "options",
    "seed",
    "seeds",
    "failOn",
    "sandbox",
    "rounds",
    "noNewest",
    ...GATE,
    ...CI,
    ...SERVICES,
  )
    .option("--time <seconds>", "how long to search (default: 10, or no limit with --programs)", positiveNumber)
    .option("--programs <count>", "stop after this many programs", wholeNumber(1))
    .option("--all", "show contrived and intended findings in full");

  const check = command(
    "check <rule> <file>",
    "run one program before and after a rule's fix",
    "check FURB129 example.py",
    async () => (await import("../check.js")).check,
  );
  taking(check, "tool", "bin", "toolFile", "unsafe", "options", "sandbox", ...CI, ...SERVICES);

  const sweep = command(
    "sweep <tool>",
    "hunt every fixable rule of a linter",
    "sweep ruff@0.9.6 --rules 'FURB*,UP018'",
    async () => (await import("../sweep.js")).sweep,
  );
  taking(
    sweep,
    "bin",
    "toolFile",
    "unsafe",
    "seed",
    "seeds",
    "failOn",
    "sandbox",
    "rounds",
    "redis",
    "noNewest",
    ...GATE,
    ...CI,
    ...SERVICES,
  )
    .option("--rules <list>", "only these ids, names or globs, separated by commas", commaList)
    .option(
      "--time <seconds>",
      "the average search for a rule (default: a whole linter takes ten minutes)",
      positiveNumber,
    )
    .option(
      "--programs <count>",
      "stop each rule after this many programs, if its time has not run out",
      wholeNumber(1),
    )
    .option("--fresh", "start again, and do not resume an interrupted sweep");
}
