import type { Command } from "commander";

type Action = (...args: never[]) => Promise<number>;

/** Adds a command. Its module is loaded only when it runs, so that the others start fast. */
export const commandsOf =
  (parent: Command) => (usage: string, summary: string, example: string, load: () => Promise<Action>) =>
    parent
      .command(usage)
      .description(summary)
      .addHelpText("after", `\nExample:\n  fixhunt ${example}`)
      .option("--json", "print one JSON document on stdout")
      .action(async (...args) => {
        process.exitCode = await (await load())(...(args as never[]));
      });
