import { chmodSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { cacheFolder, packagePath } from "../../src/core/paths.js";
import { installTool } from "../../src/toolchain/install.js";
import { scratchFolder } from "../report/scratch.js";
import { gitIn, projectWith } from "../support/projects.js";
import { sarifRun } from "../support/sarif.js";
import { ACTION_REF, action, example, runSteps, type Step } from "../support/workflow.js";

const installed = async (id: string, version: string, from: "pypi" | "conda-forge") =>
  (await installTool({ id, version }, { binary: id, routes: [{ from, package: id }] }, () => {})).bin;

const stepsOf = (name: string): Step[] => parse(example(name)).jobs.fixhunt.steps;

/** A checkout whose last commit makes these changes, on a runner whose `sudo` only takes notes. */
function pullRequest(base: Record<string, string>, changes: Record<string, string>) {
  const cwd = projectWith(base);
  gitIn(cwd, "init");
  gitIn(cwd, "add", ".");
  gitIn(cwd, "commit", "-m", "Base");
  for (const [path, text] of Object.entries(changes)) writeFileSync(join(cwd, path), text);
  gitIn(cwd, "commit", "-am", "Change");
  const temp = scratchFolder();
  const commands = {
    sudo: 'echo "$@" >>"$RUNNER_TEMP/sudo"; [ "$1" != tee ] || cat >>"$RUNNER_TEMP/sudo"',
    sysctl: "echo 1",
    cargo: 'mkdir -p target/debug && cp "$(cat release)" target/debug/ruff',
  };
  mkdirSync(join(temp, "bin"));
  for (const [name, text] of Object.entries(commands))
    writeFileSync(join(temp, "bin", name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  chmodSync(temp, 0o755);
  symlinkSync(cacheFolder(), join(temp, "fixhunt-cache"));
  const env = {
    PATH: `${temp}/bin:${process.env.PATH}`,
    RUNNER_TEMP: temp,
    GITHUB_ACTION_PATH: packagePath(),
    GITHUB_STEP_SUMMARY: join(temp, "summary"),
  };
  const context: Record<string, string> = { "runner.temp": temp };
  return { cwd, env, context, read: (name: string) => readFileSync(join(temp, name), "utf8") };
}

test("actionlint accepts the examples, their use of the action, and the action's steps", async () => {
  const inputs = Object.fromEntries(Object.keys(action.inputs).map((name) => [name, { type: "string" }]));
  const cwd = projectWith({
    "action.yml": stringify(action),
    ".github/workflows/linter.yml": example("linter.yml").replace(ACTION_REF, "./"),
    ".github/workflows/upgrade.yml": example("upgrade.yml").replace(ACTION_REF, "./"),
    // actionlint does not read a composite action's steps.
    ".github/workflows/steps.yml": stringify({
      on: { workflow_call: { inputs } },
      jobs: { steps: { "runs-on": "ubuntu-24.04", steps: action.runs.steps } },
    }),
  });
  gitIn(cwd, "init");
  const actionlint = await installed("actionlint", "1.7.12", "conda-forge");
  expect(await execa(actionlint, { cwd, reject: false })).toMatchObject({ stdout: "", exitCode: 0 });
  for (const { run = "" } of [...action.runs.steps, ...stepsOf("linter.yml"), ...stepsOf("upgrade.yml")])
    expect(run).not.toContain("${{");
});

test("the linter's workflow fails a pull request that brings a bug to a rule that it touches", async () => {
  const source = "crates/ruff_linter/src/rules/flake8_pie/rules/unnecessary_range_start.rs";
  const runner = pullRequest(
    { release: await installed("ruff", "0.16.9", "pypi"), [source]: "" },
    { release: await installed("ruff", "0.9.6", "pypi"), [source]: "// changed" },
  );
  runner.context["github.event.pull_request.body"] = "Faster.\r\nfixhunt: F541, E501 $(touch oops)\r\n";
  const steps = stepsOf("linter.yml");
  const afterChoice = steps.findIndex(({ id }) => id === "rules") + 1;
  await runSteps(steps.slice(0, afterChoice), runner);
  expect(runner.context["steps.rules.outputs.rules"]?.split(",").sort()).toEqual(["F541", "PIE808"]);
  runner.context["steps.rules.outputs.rules"] = "PIE808";
  const shorter = JSON.stringify(steps.slice(afterChoice)).replace("--programs=2000", "--programs=300\\n--seed=1");
  const { exitCode, log } = await runSteps(JSON.parse(shorter), runner);
  expect(exitCode, log).toBe(1);
  expect(runner.context["steps.fixhunt.outputs.exit-code"]).toBe("1");
  expect(existsSync(join(runner.cwd, "oops"))).toBe(false);
  expect(runner.read("summary")).toMatch(/^\n## fixhunt: \d+ new/);
  expect(runner.read("sudo")).toMatch(/\{ userns, \}\napparmor_parser -r/);
  const { results } = sarifRun(readFileSync(runner.context["steps.fixhunt.outputs.sarif"] as string, "utf8"));
  expect(results).toContainEqual(expect.objectContaining({ ruleId: "ruff/PIE808", baselineState: "new" }));
});

test("the project's workflow fails an upgrade whose new fix breaks a test", async () => {
  const runner = pullRequest(
    {
      "requirements-dev.txt": "ruff==0.9.6\n",
      "ruff.toml": 'lint.select = ["FURB"]\n',
      "steps.py":
        "def steps():\n    with open(__file__) as file:\n        return [file.read() for _ in file.readlines()]\n",
      "test_steps.py": `import unittest
from steps import steps

class Steps(unittest.TestCase):
    def test_nothing_is_left(self):
        self.assertEqual(steps(), ["", "", ""])
`,
    },
    { "requirements-dev.txt": "ruff==0.16.9\n" },
  );
  const steps = stepsOf("upgrade.yml").filter(({ run }) => !run?.includes("pip install"));
  const { exitCode, log } = await runSteps(steps, runner);
  expect(exitCode, log).toBe(1);
  expect(runner.read("summary")).toContain("return [file.read() for _ in file]");
  const { results } = sarifRun(readFileSync(runner.context["steps.fixhunt.outputs.sarif"] as string, "utf8"));
  expect(results[0].locations[0].physicalLocation).toMatchObject({
    artifactLocation: { uri: "steps.py" },
    region: { startLine: 3 },
  });
});
