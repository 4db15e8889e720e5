import { chmodSync, copyFileSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { execaSync } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { loadProjectSpec } from "../../../src/language/project.js";
import { environmentOf } from "../../../src/scan/project/environment.js";
import { Repository } from "../../../src/scan/project/repository.js";
import { takeSnapshot } from "../../../src/scan/project/snapshot.js";
import { Referee } from "../../../src/scan/testing/referee.js";
import { chooseTestCommand } from "../../../src/scan/testing/runners/command.js";
import { Suite } from "../../../src/scan/testing/suite.js";
import { findBubblewrap } from "../../../src/toolchain/sandboxes/open.js";
import { scratchFolder } from "../../report/scratch.js";
import { hostedSandbox } from "../../sandbox/hosted.js";
import { projectWith, scanOf } from "../../support/projects.js";
import { host } from "../../support/subjects.js";
import { addPythonPackages, addToxEnvironments, PYTEST, TOX } from "./packages.js";
import { refereeOf, withFiles } from "./support.js";

const ORDINARY_USER = 54321;
const LIB = 'import os\nVALUE = f"a"\n';

/** tox installs the package, whose sources are in `folder`, and only tox's environment has pytest. */
function toxProject(folder: string, python?: string): string {
  const root = projectWith({
    "pyproject.toml": `[project]\nname = "shop"\nversion = "1"\n[tool.setuptools]\npackages = ["shop"]\npackage-dir = { "" = "${folder}" }\n[tool.ruff.lint]\nselect = ["F401", "F541"]\n`,
    "tox.ini": `[tox]\nenvlist = py\n[testenv]\ndeps = ${PYTEST[0]}\nchangedir = tests\ncommands = pytest\n`,
    ".gitignore": "*.egg-info\n",
    [`${folder}/shop/__init__.py`]: "",
    [`${folder}/shop/lib.py`]: LIB,
    "tests/test_lib.py": "from shop import lib\ndef test_os(): assert lib.os\ndef test_value(): assert lib.VALUE\n",
  });
  addPythonPackages(root, [TOX], python);
  addToxEnvironments(root);
  return root;
}

test("tox is chosen where only it has the tests' packages, and tests the fixed code in place of what it installed", async () => {
  const root = toxProject(".");
  const report = await scanOf(root);
  expect(report.choices).toContainEqual({ what: "Tests", value: "tox -e py", from: "tox.ini" });
  expect(report.findings).toMatchObject([{ rules: ["F401"], changes: [{ test: "py: tests.test_lib::test_os" }] }]);
  expect(report.patches.verified).toContain('+VALUE = "a"');

  const { unstarted } = await refereeOf(root, "tox -e py,py3");
  expect(unstarted).toMatchObject([{ id: "py3", error: expect.stringContaining("could not set") }]);
});

test("a scan is refused where the tests load what tox installed", async () => {
  await expect(scanOf(toxProject("code"))).rejects.toMatchObject({
    exitCode: 3,
    message: expect.stringContaining("do not load the fixed code"),
  });
});

test.runIf(process.getuid() === 0)("tox runs for an ordinary user, with an overlay and with a copy", async () => {
  // The interpreter on PATH, and the cache, may lie under root's private home.
  const root = toxProject("src", "/usr/bin/python3");
  const found = await findBubblewrap(() => {});
  const bwrap = found.bwrap.startsWith("/usr/") ? found.bwrap : join(dirname(root), "bwrap");
  copyFileSync(found.bwrap, join(dirname(root), "bwrap"));
  const repository = await Repository.open(root, undefined, dirname(root), host);
  const spec = loadProjectSpec("python");
  const { mounts, env } = environmentOf(repository, spec, { bin: "/usr/bin/python3", mounts: [] });
  const project = takeSnapshot(repository, spec, false);
  execaSync("chown", ["-hR", `${ORDINARY_USER}:${ORDINARY_USER}`, dirname(root)]);
  chmodSync(dirname(root), 0o755);

  for (const version of [found.version, "0.8.0"]) {
    const sandbox = await hostedSandbox({ bwrap, version, user: ORDINARY_USER });
    onTestFinished(() => void sandbox.host.kill());
    const place = { image: await sandbox.prepare({ mounts, project }), root, folder: ".", env };
    const suite = new Suite(
      { sandbox, place, tests: new Set() },
      chooseTestCommand(repository, "python", undefined),
      host.signal,
    );
    const referee = await Referee.open(suite, () => {});
    const changes = await referee.rejudge(withFiles({ "src/shop/lib.py": LIB.replace("import os", "") }));
    expect(changes).toMatchObject([{ test: "py: tests.test_lib::test_os", now: "fails" }]);
  }
});

test("a link in tox's folder leads no mount outside", async () => {
  const outside = projectWith({ "lib/key": "secret" });
  const root = projectWith({ "a.py": "", ".tox/real/lib/a.py": "", ".tox/half/lib": "" });
  symlinkSync(outside, join(root, ".tox/linked"));
  rmSync(join(root, ".tox/half/lib"));
  symlinkSync(join(outside, "lib"), join(root, ".tox/half/lib"));
  const repository = await Repository.open(root, undefined, scratchFolder(), host);
  expect(takeSnapshot(repository, loadProjectSpec("python"), false).shared).toEqual([".tox/real/lib"]);
});
