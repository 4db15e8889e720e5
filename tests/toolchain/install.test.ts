import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { installTool, plainInstall } from "../../src/toolchain/install.js";
import type { Install } from "../../src/toolchain/installation.js";
import { onPath } from "../../src/toolchain/run.js";
import { openFolder } from "../sandbox/support.js";
import { keepOnPath, outputInSandbox, setVariable, useEmptyCache } from "./support.js";

const RUFF = { id: "ruff", version: "0.9.6" };
const PYPI: Install = { binary: "ruff", routes: [{ from: "pypi", package: "ruff" }] };
const BOTH: Install = { binary: "ruff", routes: [...PYPI.routes, { from: "conda-forge", package: "ruff" }] };
const quiet = () => {};

it("installs once, even when raced under a strict umask, and clears what a killed install left", async () => {
  const cache = useEmptyCache();
  const abandoned = join(cache, "scratch", "elsewhere-1-killed");
  mkdirSync(abandoned, { recursive: true });
  utimesSync(abandoned, 0, 0);
  const umask = process.umask(0o077);
  onTestFinished(() => void process.umask(umask));
  const notes: string[] = [];
  const install = () => installTool(RUFF, BOTH, (text) => notes.push(text));

  const [first, second] = await Promise.all([install(), install()]);
  expect([second, await install()]).toEqual([first, first]);
  expect(notes).toEqual(Array(2).fill("Installing ruff 0.9.6 from PyPI"));
  expect(await outputInSandbox(first, "--version")).toBe("ruff 0.9.6");
  expect(readdirSync(join(cache, "scratch"))).toEqual([]);
});

it("installs with a Python that has no pip, and again when the program is cut short", async () => {
  useEmptyCache();
  const venv = openFolder();
  execFileSync("python3", ["-m", "venv", "--without-pip", venv]);
  setVariable("PATH", `${venv}/bin:${process.env.PATH}`);
  truncateSync((await installTool(RUFF, PYPI, quiet)).bin, 2 ** 20);
  expect(await outputInSandbox(await installTool(RUFF, PYPI, quiet), "--version")).toBe("ruff 0.9.6");
});

it("says plainly that a version does not exist, and keeps nothing", async () => {
  const cache = useEmptyCache();
  await expect(installTool({ id: "ruff", version: "0.9.999" }, PYPI, quiet)).rejects.toThrow(
    /^There is no ruff 0.9.999 to install.\n {2}PyPI: .*the newest are \d/,
  );
  expect(readdirSync(cache, { recursive: true }).sort()).toEqual(["scratch"]);
});

it("names the cause for each route", async () => {
  useEmptyCache();
  keepOnPath();
  await expect(installTool(RUFF, BOTH, quiet)).rejects.toThrow(
    /PyPI: python3 is not on PATH\n {2}conda-forge: none of micromamba.*\n.*--bin/,
  );
});

it.runIf(onPath("micromamba").length > 0)("falls back to conda-forge", async () => {
  useEmptyCache();
  keepOnPath("micromamba", "chmod");
  const ruff = await installTool({ id: "ruff", version: "0.16.9" }, BOTH, quiet);
  expect(await outputInSandbox(ruff, "--version")).toBe("ruff 0.16.9");
  await expect(installTool({ id: "ruff", version: "0.9.999" }, BOTH, quiet)).rejects.toThrow("has no ruff 0.9.999");
});

it.each(["latest", "../1", "1.0 --pre", "1.*", ""])("rejects the version %j", async (version) => {
  await expect(installTool({ id: "ruff", version }, PYPI, quiet)).rejects.toThrow("is not a version number");
});

it("says what to do about a cache that cannot be written", async () => {
  writeFileSync(setVariable("FIXHUNT_CACHE", join(openFolder(), "file")), "");
  await expect(installTool(RUFF, PYPI, quiet)).rejects.toThrow("Set FIXHUNT_CACHE");
});

it("gives plain commands that work", () => {
  const cwd = openFolder();
  const { commands, bin } = plainInstall(RUFF, BOTH);
  for (const [command = "", ...args] of commands) execFileSync(command, args, { cwd, stdio: "pipe" });
  expect(execFileSync(bin, ["--version"], { cwd, encoding: "utf8" })).toBe("ruff 0.9.6\n");
});
