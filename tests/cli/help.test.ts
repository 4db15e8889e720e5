import { expect, test } from "vitest";
import { fixhunt } from "../support/cli.js";

const commandsIn = (help: string) =>
  [...help.matchAll(/^ {2}(?!fixhunt|help)([a-z][\w-]*) /gm)].map(([, name]) => name);

test("every command's help has an example that uses only its own options", async () => {
  const top = commandsIn((await fixhunt("--help")).stdout);
  const nested = commandsIn((await fixhunt("tools", "--help")).stdout).map((name) => `tools ${name}`);
  expect([...top, ...nested]).toEqual(expect.arrayContaining(["hunt", "serve", "judge-eval", "tools test"]));
  for (const command of [...top, ...nested]) {
    const [usage, example] = (await fixhunt(...command.split(" "), "--help")).stdout.split("\nExample:\n");
    expect(example).toContain(`fixhunt ${command}`);
    for (const flag of example.match(/--[\w-]+/g) ?? []) expect(usage).toContain(`  ${flag}`);
  }
});
