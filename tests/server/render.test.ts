import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { globSync } from "tinyglobby";
import { beforeEach, expect, test } from "vitest";
import { freshHome, scratchFolder } from "../report/scratch.js";
import { fixhunt, fixhuntJson } from "../support/cli.js";
import { storeCheck, storeHunt } from "../support/stored.js";

beforeEach(() => void freshHome());

const filesIn = (cwd: string, glob = "**") => globSync(glob, { cwd, dot: true, absolute: true });
const everythingIn = (folder: string) =>
  filesIn(folder)
    .map((path) => path + readFileSync(path, "utf8"))
    .join();

function brokenLinks(folder: string): string[] {
  return filesIn(folder, "**/*.html").flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/ (?:href|src|action)="(?!https:)([^"]*)"/g)]
      .map(([, address]) => fileURLToPath(new URL(address, pathToFileURL(page))))
      .filter((path) => !(path.startsWith(folder) && existsSync(path))),
  );
}

test("own code is left out unless asked for, and a later render takes it away but keeps the user's files", async () => {
  await storeHunt({});
  await storeCheck({ id: "secret_id", program: "secret_program\n" });
  const folder = scratchFolder();
  expect(await fixhuntJson("render", folder, "--private")).toEqual({ exitCode: 0, folder, findings: 2, runs: 2 });
  expect(everythingIn(folder)).toContain("secret_program");
  expect(brokenLinks(folder)).toEqual([]);

  writeFileSync(join(folder, "CNAME"), "mine");
  expect(await fixhuntJson("render", folder)).toMatchObject({ exitCode: 0, findings: 1, runs: 1 });
  expect(everythingIn(folder)).not.toContain("secret_");
  expect(existsSync(join(folder, "runs", "2"))).toBe(false);
  expect(readFileSync(join(folder, "CNAME"), "utf8")).toBe("mine");
  expect(brokenLinks(folder)).toEqual([]);
});

test("it changes no file that it did not make", async () => {
  await storeHunt({});
  const parent = scratchFolder();
  const [site, other] = [join(parent, "site"), join(parent, "other")];
  async function refuses(folder: string, cause: string) {
    const before = everythingIn(parent);
    expect(await fixhunt("render", folder)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(cause) });
    expect(everythingIn(parent)).toBe(before);
  }
  mkdirSync(other);
  writeFileSync(join(other, "1.html"), "mine");
  await refuses(other, "did not make");

  await fixhunt("render", site);
  await storeHunt({});
  writeFileSync(join(site, "runs", "2.html"), "mine");
  await refuses(site, "2.html is in the way");
  rmSync(join(site, "runs"), { recursive: true });
  symlinkSync(other, join(site, "runs"));
  await refuses(site, "runs is in the way");
  writeFileSync(join(site, ".fixhunt-site.json"), '["../other/1.html"]');
  await refuses(site, "is damaged");
});
