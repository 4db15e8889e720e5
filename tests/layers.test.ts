import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { packagePath } from "../src/core/paths.js";
import { scratchFolder } from "./report/scratch.js";

/** Runs the CI's import check on a source tree in which each file imports the types of the listed ones. */
function cruise(imports: Record<string, string[]>) {
  const cwd = scratchFolder();
  for (const name of new Set([...Object.keys(imports), ...Object.values(imports).flat()])) {
    const path = join(cwd, "src", `${name}.ts`);
    mkdirSync(dirname(path), { recursive: true });
    const lines = (imports[name] ?? []).map(
      (target, index) => `import type { T as T${index} } from "../${target}.js";`,
    );
    writeFileSync(path, `${lines.join("\n")}\nexport type T = 1;\n`);
  }
  const args = ["src", "--config", packagePath(".dependency-cruiser.cjs")];
  return execa(packagePath("node_modules/.bin/depcruise"), args, { cwd, reject: false });
}

test("imports may point down or along a row", async () => {
  expect((await cruise({ "cli/a": ["core/a", "triage/a"], "triage/a": ["report/a"] })).exitCode).toBe(0);
});

test("each layer's upward import, a cycle and an unlisted folder are rejected", async () => {
  const upwards = ["core", "store", "toolchain", "linter", "oracle", "reduce", "report", "hunt", "jobs", "cli"];
  const steps = upwards.slice(1).map((upper, index) => [`${upwards[index]}/a`, `${upper}/a`] as const);
  const { exitCode, stdout } = await cruise({
    ...Object.fromEntries(steps.map(([from, to]) => [from, [to]])),
    "core/b": ["core/c"],
    "core/c": ["core/b"],
    "cli/b": ["stray/a"],
    "stray/a": ["core/b"],
  });
  expect(exitCode).not.toBe(0);
  for (const [from, to] of steps) expect(stdout).toMatch(new RegExp(`no-import-up-.*src/${from}.ts.*src/${to}.ts`));
  for (const rule of ["no-cycles", "from-unlisted-folder", "of-unlisted-folder"]) expect(stdout).toContain(rule);
});
