import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { interrupt } from "../../src/core/interruption.js";
import { readCached, writeCached } from "../../src/core/json-cache.js";
import { packagePath } from "../../src/core/paths.js";
import { fillCache } from "../../src/toolchain/cache.js";
import { recentNewestVersion } from "../../src/toolchain/releases.js";
import { openSandbox } from "../../src/toolchain/sandboxes/open.js";
import { isWhole } from "../../src/toolchain/seal.js";
import { withWarmCache } from "../../src/toolchain/warm.js";
import { isSleeping, openFolder, PATIENCE, quietHost, uniqueSeconds } from "../sandbox/support.js";
import { setVariable, useEmptyCache, writeScript } from "./support.js";

const sandbox = await openSandbox(quietHost);

test.each([
  ["another shape", () => "{}"],
  ["another value", (text: string) => text.replace("UP032", "UP033")],
  ["half of it", (text: string) => text.slice(0, -4)],
])("a cached answer that has become %s is missed", async (_, damage) => {
  const path = join(openFolder(), "answer.json");
  await writeCached(path, [{ id: "UP032", docs: "a\nb" }]);
  expect(await readCached(path)).toEqual([{ id: "UP032", docs: "a\nb" }]);
  writeFileSync(path, damage(readFileSync(path, "utf8")));
  expect(await readCached(path)).toBeUndefined();
});

const LATER = Date.now() / 1000 + 3600;

function overwrite(path: string, text: string): void {
  writeFileSync(path, text);
  utimesSync(path, LATER, LATER);
}

test.each<[string, (folder: string) => void]>([
  ["a missing program", (folder) => rmSync(join(folder, "bin/tool"))],
  ["a missing library", (folder) => rmSync(join(folder, "lib/part"))],
  ["a library that is cut short", (folder) => writeFileSync(join(folder, "lib/part"), "")],
  ["other bytes of the same length", (folder) => overwrite(join(folder, "lib/part"), "\0\0\0\0")],
  ["a program that may not run", (folder) => chmodSync(join(folder, "lib/main"), 0o644)],
  ["no seal", (folder) => rmSync(join(folder, ".seal"))],
])("a cached folder with %s is made again", async (_, damage) => {
  const folder = join(useEmptyCache(), "tool");
  const fetch = async (staged: string) => {
    for (const name of ["bin", "lib"]) mkdirSync(join(staged, name), { recursive: true });
    writeFileSync(join(staged, "lib/part"), "part");
    writeScript(join(staged, "lib"), "main", `cat ${folder}/lib/part`);
    symlinkSync("../lib/main", join(staged, "bin/tool"));
  };
  const fill = () => fillCache(folder, "tool", [{ name: "a source", fetch }]);
  await fill();
  overwrite(join(folder, "lib/part"), "part");
  expect(isWhole(folder)).toBe(true);
  damage(folder);
  expect([isWhole(folder), await fill(), isWhole(folder)]).toEqual([false, undefined, true]);
  expect((await execa(join(folder, "bin/tool"))).stdout).toBe("part");
});

test("a damaged warm cache is warmed again", async () => {
  const cache = useEmptyCache();
  const warm = {
    variable: "KEPT",
    argv: ["sh", "-c", "mkdir $KEPT; echo warm >$KEPT/entry"],
    files: {},
    stamp: "time",
  };
  const entry = async () => {
    const warmed = await withWarmCache(sandbox, warm, {
      ...quietHost,
      title: "it",
      build: 1,
      mounts: [],
      variables: {},
    });
    return `${(await warmed.run(await warmed.prepare({ mounts: [] }), { argv: ["sh", "-c", "cat $KEPT/entry"] })).stdout}`;
  };
  expect(await entry()).toBe("warm\n");
  await execa("find", [cache, "-name", "entry", "-delete"]);
  expect(await entry()).toBe("warm\n");
});

/** A pip that never ends, and a conda client that says when it is started. */
function useSlowPip() {
  const [folder, seconds] = [openFolder(), uniqueSeconds()];
  writeScript(folder, "python3", `sleep ${seconds}; exit 1`);
  writeScript(folder, "micromamba", `touch ${folder}/next-route`);
  setVariable("PATH", `${folder}:${process.env.PATH}`);
  return { isRunning: () => isSleeping(seconds), nextRoute: join(folder, "next-route") };
}

test.each([
  ["its process group, as from a terminal", -1],
  ["it alone", 1],
])("SIGINT to %s stops an install, and no other route is tried", async (_, sign) => {
  const [cache, pip] = [useEmptyCache(), useSlowPip()];
  const args = [packagePath("dist", "fixhunt.cjs"), "tools", "install", "ruff"];
  const command = execa(process.execPath, args, { detached: true, reject: false });
  await expect.poll(pip.isRunning, PATIENCE).toBe(true);
  process.kill(sign * command.pid, "SIGINT");
  expect(await command).toMatchObject({ exitCode: 130, stderr: expect.stringMatching(/^Installing .* from PyPI$/) });
  expect([pip.isRunning(), existsSync(pip.nextRoute)]).toEqual([false, false]);
  expect(readdirSync(cache, { recursive: true })).toEqual(["scratch"]);
});

// Last, as a process stays interrupted.
test("an interrupted listing of releases is not remembered as a failure", async () => {
  const [cache, pip] = [useEmptyCache(), useSlowPip()];
  const listing = recentNewestVersion("ruff", { binary: "ruff", routes: [{ from: "pypi", package: "ruff" }] });
  await expect.poll(pip.isRunning, PATIENCE).toBe(true);
  interrupt();
  await expect(listing).rejects.toThrow("aborted");
  expect(readdirSync(cache)).toEqual(["scratch"]);
});
