import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { packagePath } from "../src/core/paths.js";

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

test.each(globSync(["README.md", "docs/*.md"], { cwd: packagePath() }))("the relative links of %s resolve", (name) => {
  const page = packagePath(name);
  const links = [
    ...proseOf(page)
      .replace(/`[^`\n]*`/g, "")
      .matchAll(/\]\((?!\w+:)([^)\s]+)\)/g),
  ].map(([, link = ""]) => link);
  expect(links.filter((link) => !resolves(page, link))).toEqual([]);
});
