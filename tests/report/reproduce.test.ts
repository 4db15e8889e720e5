import { execa } from "execa";
import { expect, test } from "vitest";
import type { Finding, Reproduction } from "../../src/core/finding.js";
import { renderSheet } from "../../src/report/sheet.js";
import { observed, sample } from "./samples.js";
import { scratchFolder } from "./scratch.js";

/** Feeds the sheet's block to a shell, and checks that the shell lives on where it was. */
async function paste(finding: Finding, shell = "sh"): Promise<string> {
  const block = renderSheet(finding, "0.0.0").match(/^(`{3,})sh\n(.*?)\n\1$/ms)?.[2];
  const cwd = scratchFolder();
  const input = `${block}\necho "still in $PWD"\n`;
  const { all } = await execa(shell, { cwd, input, env: { TMPDIR: cwd }, all: true });
  expect(all.split("\n").at(-1)).toBe(`still in ${cwd}`);
  return all;
}

/** A finding whose linter is one sed script, for the cases that need no real one. */
const edited = (script: string, fields: Partial<Finding>, commands: Partial<Reproduction> = {}) =>
  sample({
    ...fields,
    reproduction: { ...sample().reproduction, install: [], fix: ["sed", "-i", script, "main.py"], ...commands },
  });

test("the block installs the real linter and shows both outputs", async () => {
  const output = await paste(sample(), "bash");
  expect(output).toContain("== before\n''\n''\n[exit status 0]\n== after\n'b\\n'\n[exit status 0]");
});

test("each version runs alone in its folder, under the same name, with nothing on stdin", async () => {
  const program = "import os, sys\nprint(1, os.listdir(), sys.argv, repr(sys.stdin.read()))\nopen('left', 'w')\n";
  const output = await paste(edited("s/1/2/", { program }));
  expect(output).toContain("1 ['main.py'] ['main.py'] ''");
  expect(output).toContain("2 ['main.py'] ['main.py'] ''");
});

test("changed files are shown, and so is their absence", async () => {
  const program = "if 1: open('-a b.txt', 'w').write('kept ```')\n";
  const before = observed({ files: { "-a b.txt": "kept ```" } });
  const output = await paste(edited("s/1/0/", { program, change: "files", before, after: observed() }));
  expect(output).toMatch(/== before.*-a b.txt\]\nkept ```\n== after.*-a b.txt\]\n\[not written\]/s);
});

test("invisible output is made visible", async () => {
  const fields = {
    program: "print('a\\r')",
    before: observed({ stdout: "a\r\n" }),
    after: observed({ stdout: "a\n" }),
  };
  expect(await paste(edited("s/a../a/", fields))).toMatch(/a\^M\$\n.*after\$\na\$/s);
});

test("a hang ends by itself", async () => {
  const program = "import time\nwhile 0: time.sleep(1)\n";
  const output = await paste(edited("s/0/1/", { program, change: "hang", after: observed({ status: "hang" }) }));
  expect(output).toMatch(/exit status 0;.*== after\n\[exit status 124;/s);
});

test("a broken fix is compiled", async () => {
  const output = await paste(edited("s/1/(/", { kind: "syntax", program: "x = 1\n", after: null }));
  expect(output).toContain("SyntaxError");
  expect(output).toMatch(/\[exit status 0\].*\[exit status 1\]/s);
});

test("a fix that never settles is repeated", async () => {
  const output = await paste(edited("s/1/(1)/", { kind: "fixpoint", program: "1\n", after: null }));
  expect(output).toContain("== pass 1\n(1)\n== pass 2\n((1))\n== pass 3\n(((1)))");
});

test("a crash shows the linter's status, and the linter gets its other files", async () => {
  const commands = { files: { "conf/lint.sh": "exit 101\n" }, fix: ["sh", "conf/lint.sh"] };
  expect(await paste(edited("", { kind: "crash", fixed: null, after: null }, commands))).toContain("[exit status 101]");
});

test("a compiled program is built before it runs", async () => {
  const commands = { compile: ["cp", "main.py", "built"], run: ["python3", "built"] };
  expect(await paste(edited("s/1/2/", { program: "print(1)\n" }, commands))).toMatch(/before\n1\n.*after\n2\n/s);
});

test("a failed install stops the block and nothing else", async () => {
  expect(await paste(edited("", {}, { install: [["false"]] }))).not.toContain("== before");
});
