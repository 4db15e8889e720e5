import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { split } from "shlex";
import { globSync } from "tinyglobby";
import { expect, test, vi } from "vitest";
import { commandLine } from "../src/cli/usage/program.js";
import { packagePath } from "../src/core/paths.js";
import { bankedFindings } from "../src/triage/bank.js";

const proseOf = (page: string) => readFileSync(page, "utf8").replace(/^```.*?^```/gms, "");

/** As GitHub makes them from headings. */
const anchorsOf = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading = ""]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

function resolves(page: string, link: string): boolean {
  const [path, anchor] = link.split("#");
  const target = path ? resolve(dirname(page), path) : page;
  return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
}

const PAGES = globSync(["README.md", "docs/*.md"], { cwd: packagePath() });

test.each(PAGES)("the relative links of %s resolve", (name) => {
  const page = packagePath(name);
  const links = [
    ...proseOf(page)
      .replace(/`[^`\n]*`/g, "")
      .matchAll(/\]\((?!\w+:)([^)\s]+)\)/g),
  ].map(([, link = ""]) => link);
  expect(links.filter((link) => !resolves(page, link))).toEqual([]);
});

const commandsIn = (page: string) =>
  [...readFileSync(packagePath(page), "utf8").matchAll(/^```sh\n(.*?)^```/gms)]
    .flatMap(([, block]) => block.replaceAll("\\\n", "").split("\n"))
    .flatMap((line) => /(?:^|npx )fixhunt (.*?)(?: +# .*)?$/.exec(line)?.[1] ?? []);

test("every command in the docs is one that fixhunt takes, and every id is in the bank", async () => {
  vi.stubEnv("FIXHUNT_REDIS_URL", "redis://host");
  const lines = PAGES.flatMap(commandsIn);
  expect(lines.length).toBeGreaterThan(50);
  for (const line of lines) {
    const taken: string[][] = [];
    const program = commandLine();
    for (const command of program.commands.flatMap((it) => [it, ...it.commands]))
      command.action(() => void taken.push(command.args));
    await program.parseAsync(split(line), { from: "user" });
    expect(taken, line).toHaveLength(1);
    for (const idPrefix of taken[0].filter((it) => /^[0-9a-f]{4,}$/.test(it)))
      expect(bankedFindings({ idPrefix }), line).toHaveLength(1);
  }
});
