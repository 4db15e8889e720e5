import { existsSync, mkdirSync, renameSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execaSync } from "execa";

const PACKAGES = ["vitest@4.1.12", "jest@29.7.0", "mocha@11", "tape@5", "c8@10", "tsx@4"];

export function addNodeModules(root: string): void {
  const cache = join(tmpdir(), `fixhunt-test-runners-${process.getuid()}`);
  if (!existsSync(cache)) {
    const staged = `${cache}-${process.pid}`;
    mkdirSync(staged);
    execaSync("npm", ["install", "--prefix", staged, "--ignore-scripts", "--no-audit", ...PACKAGES]);
    if (!existsSync(cache)) renameSync(staged, cache);
  }
  execaSync("cp", ["-al", join(cache, "node_modules"), root]);
}

export const TOX = "tox==4.71.1";
export const PYTEST = ["pytest==9.2.0", "pytest-xdist==3.9.0", "pytest-rerunfailures==16.7", "pytest-cov==7.1.0"];

export function addPythonPackages(root: string, packages: string[], python = "python3"): void {
  execaSync(python, ["-m", "venv", "--without-pip", join(root, ".venv")]);
  execaSync("python3", ["-m", "pip", "--python", join(root, ".venv/bin/python"), "install", "--quiet", ...packages]);
}

/** As the project's owner would have, by running tox once. */
export const addToxEnvironments = (root: string) => execaSync(join(root, ".venv/bin/tox"), ["--notest"], { cwd: root });
