import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, beforeAll, expect, test } from "vitest";
import { doctor } from "../../src/cli/doctor.js";
import type { Host } from "../../src/core/host.js";
import { packagePath } from "../../src/core/paths.js";
import { check } from "../../src/hunt/check.js";
import { hunt } from "../../src/hunt/hunt.js";
import { openSubject } from "../../src/hunt/open.js";
import { scan } from "../../src/scan/scan.js";
import { findRuntime } from "../../src/toolchain/runtime.js";
import { openSandbox } from "../../src/toolchain/sandboxes/open.js";
import { captureOutput, scratchFolder } from "../report/scratch.js";
import { SYSTEM, writeRootFileSystem } from "../sandbox/image.js";
import { openFolder } from "../sandbox/support.js";
import { projectWith } from "../support/projects.js";
import { host as anyHost, collect } from "../support/subjects.js";
import { setVariable, writeScript } from "../toolchain/support.js";

// The same on every run, because the cache keeps a precompiled header for each name.
const IMAGE = "localhost/fixhunt-test-languages";
const host: Host = { ...anyHost, backEnd: "container" };

beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), "fixhunt-test-"));
  await writeRootFileSystem(join(folder, "root.tar"), [...SYSTEM, "git", "python3-venv", "g++"], process.execPath);
  await execa("podman", ["import", join(folder, "root.tar"), IMAGE]);
  rmSync(folder, { recursive: true });
  process.env.FIXHUNT_IMAGE = IMAGE;
});
afterAll(() => execa("podman", ["rmi", "--force", IMAGE]));

async function scanOf(root: string, options = {}) {
  const events = await collect(scan(root, { riskyRules: async () => [], ...options }, host));
  return events.find((event) => event.type === "scanned").report;
}

function inventory(): string {
  const root = join(scratchFolder(), "inventory");
  cpSync(packagePath("examples", "inventory"), root, { recursive: true });
  return root;
}

test("a hunt confirms a bug in a Python linter", async () => {
  const subject = await openSubject("FURB129", { tool: "ruff@0.9.6", unsafe: true }, host);
  expect(subject.sandbox.name).toMatch(/^podman/);
  const options = { seed: 1, seconds: Number.POSITIVE_INFINITY, programs: 2400, userFiles: [], signal: host.signal };
  const findings = (await collect(hunt(subject, options))).filter(({ type }) => type === "finding");
  expect(findings.map(({ finding }) => finding.kind)).toContain("behaviour");
});

test("a check of TypeScript runs on the image's Node", async () => {
  const subject = await openSubject("no-undef-init", { tool: "eslint" }, host);
  expect(subject.runner.installation).toEqual({ bin: "/usr/local/bin/node", mounts: [] });
  const typed = await subject.runner.run({ text: "const a: number = 1; console.log(a);", extension: "ts" }, 0, 10);
  expect(typed).toMatchObject({ status: 0, stdout: "1\n" });
  const programs = ["process.exit(0);", "process.chdir(1);"].map((text) => ({ text, extension: "ts" }));
  expect(await subject.runner.typeErrors(programs)).toEqual([null, expect.stringContaining("not assignable")]);
  const events = await collect(check(subject, { text: "let a = undefined;\nconsole.log(a);\n", extension: "mjs" }));
  expect(events.find(({ type }) => type === "verdict").verdict).toBe("same");
});

test("C++ is fixed, and run in a batch", async () => {
  const { linter, runner, selection } = await openSubject("modernize-use-nullptr", { tool: "clang-tidy@18.1.8" }, host);
  const original = { text: '#include <cstdio>\nint main() { int* p = 0; std::printf("%d", !p); }\n', extension: "cpp" };
  const [fixed] = await linter.fix(selection, [original]);
  expect(fixed.text).toContain("nullptr");
  expect(await runner.runBatch([{ original, fixed: fixed.text }])).toMatchObject([[{ stdout: "1" }, { stdout: "1" }]]);
  expect(await runner.vet(original, 10)).toMatchObject({ status: 0, stdout: "1" });
});

test("a scan finds the example's break", async () => {
  const { findings } = await scanOf(inventory());
  expect(findings).toMatchObject([{ rules: ["FURB129"], hunks: [{ file: "inventory/stock.py", line: 16 }] }]);
});

test("a scan of C++ verifies a fix", async () => {
  const root = projectWith({
    "lib.cpp": "int f() { int* p = 0; return !p; }\n",
    "test.cpp": "int f(); int main() { return !f(); }\n",
  });
  const commands = [{ directory: root, file: join(root, "lib.cpp"), command: "g++ -c lib.cpp" }];
  writeFileSync(join(root, "compile_commands.json"), JSON.stringify(commands));
  const options = { tool: "clang-tidy@18.1.8", rules: ["modernize-use-nullptr"], run: "g++ *.cpp && ./a.out" };
  expect(await scanOf(root, options)).toMatchObject({ findings: [], stats: { rules: 1 } });
});

test("a scan refuses this machine's virtual environment, and makes its own with --setup", async () => {
  const root = projectWith({
    ".gitignore": ".venv/\n",
    ".venv/pyvenv.cfg": "home = /opt/mine/bin\n",
    ".venv/stale": "",
    "lib.py": 'A = f"a"\n',
  });
  const options = { tool: "ruff", rules: ["F541"], run: "test ! -e .venv/stale && python -c 'import lib, extra'" };
  await expect(scanOf(root, options)).rejects.toThrow(/\.venv cannot work in podman .*\n.*--setup/);
  const setup = 'touch "$(python -c "import site; print(site.getsitepackages()[0])")/extra.py"';
  expect(await scanOf(root, { ...options, setup })).toMatchObject({ findings: [], stats: { rules: 1 } });
  expect([existsSync(join(root, ".venv/bin")), readFileSync(join(root, "lib.py"), "utf8")]).toEqual([
    false,
    'A = f"a"\n',
  ]);
});

test("an image without the interpreter is named", async () => {
  const ruby = { name: "Ruby", commands: ["ruby"], probe: [], versions: ">=3", image: "ruby" };
  await expect(findRuntime(ruby, await openSandbox(host))).rejects.toThrow(`Found no Ruby >=3 in the image ${IMAGE}`);
});

test("a container is chosen where bubblewrap cannot start, unless bubblewrap was named", async () => {
  const folder = openFolder();
  writeScript(folder, "bwrap", '[ "$1" = --version ] && echo bubblewrap 0.9.0 || { echo denied >&2; exit 1; }');
  setVariable("PATH", `${folder}:${process.env.PATH}`);
  const notes: string[] = [];
  expect((await openSandbox({ ...anyHost, note: (text) => notes.push(text) })).name).toMatch(/^podman/);
  expect(notes).toEqual([expect.stringMatching(/^Using podman .*denied$/)]);
  await expect(openSandbox({ ...anyHost, backEnd: "bubblewrap" })).rejects.toThrow("does not start: denied");
});

test("doctor checks the container that it is asked about", async () => {
  const printed = captureOutput();
  expect(await doctor({ sandbox: "container" })).toBe(0);
  expect(printed.stdout).toMatch(/sandbox +podman .*no route.*at \/usr\/local\/bin\/node in localhost/s);
});
