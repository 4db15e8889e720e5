import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { packagePath } from "../../src/core/paths.js";
import { openSubject } from "../../src/hunt/open.js";
import { fileWith, fixhunt, fixhuntJson } from "../support/cli.js";
import { host } from "../support/subjects.js";

const OLD = ["--tool", "ruff@0.9.6"];

test.each([
  ["main.py", "x = 1\nprint(int(-3) ** 2)\n", "behaviour", 1],
  ["my file.PY", "\uFEFFx = 1\r\nprint(int(-3) ** 2)\r\n", "behaviour", 1],
  ["main.py", "print(int(3))\n", "same", 0],
  ["main.py", "print(1 or int(3))\n", "unreached", 3],
  ["main.py", "print(3)\n", "unfixed", 3],
  ["main.py", "print(int(3)\n", "invalid", 3],
])("check of %s holding %j is %s", async (name, text, verdict, exitCode) => {
  expect(await fixhuntJson("check", "native-literals", fileWith(name, text), ...OLD)).toMatchObject({
    verdict,
    exitCode,
  });
});

test.each([
  ["main.py", Buffer.from([0xff, 0xfe, 0x61, 0]), "not UTF-8"],
  ["main.py", "#".repeat(2 ** 20 + 1), "the limit is"],
  ["main.rs", "", "end in .py"],
])("check refuses a bad %s", async (name, content, message) => {
  expect(await fixhunt("check", "UP018", fileWith(name, content))).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(message),
  });
});

describe("a user's own linter, from --tool-file and --bin", () => {
  const ruff = JSON.parse(readFileSync(packagePath("tools", "ruff.json"), "utf8"));
  const spec = {
    ...ruff,
    id: "toy",
    catalogue: {
      argv: ["{bin}", "rules"],
      reader: { format: "regex", records: "^(?<id>\\w+)$", fields: { id: "{id}" } },
    },
    lint: {
      argv: ["{bin}", "lint-{rule}"],
      reader: { format: "regex", records: "(?<all>.+)", fields: { file: "{all}", message: "" } },
    },
    fix: { argv: ["{bin}", "{rule}", "{files}"] },
    signs: [{ kind: "crash", pattern: "internal error" }],
  };
  const script = `#!/bin/sh
case $1 in
  --version) echo toy 1.2.3 ;;
  rules) printf '%s\\n' grows settles segfaults panics misused ;;
  grows) [ $(wc -l < "$2") -gt 10 ] || echo pass >> "$2" ;;
  settles) [ $(wc -l < "$2") -gt 9 ] || echo pass >> "$2" ;;
  *segfaults) kill -SEGV $$ ;;
  panics) echo internal error; exit 101 ;;
  misused) echo unknown flag >&2; exit 64 ;;
esac
`;
  const args = (rule) => [
    ...["check", rule, fileWith("main.py", "print(1)\n"), "--tool", "toy"],
    ...["--tool-file", fileWith("toy.json", JSON.stringify(spec)), "--bin", fileWith("toy", script, 0o755)],
  ];

  test.each([
    ["grows", "fixpoint"],
    ["segfaults", "crash"],
    ["panics", "crash"],
  ])("that %s is a %s", async (rule, verdict) => {
    expect(await fixhuntJson(...args(rule))).toMatchObject({
      verdict,
      exitCode: 1,
      tool: { id: "toy", version: "1.2.3" },
    });
  });

  test("that dies while it lints has not found the program clean", async () => {
    const choice = { tool: "toy", toolFile: [fileWith("toy.json", JSON.stringify(spec))] };
    const { linter, selection } = await openSubject(
      "segfaults",
      { ...choice, bin: fileWith("toy", script, 0o755) },
      host,
    );
    expect(await linter.lint(selection, [{ text: "print(1)\n", extension: "py" }])).toEqual([undefined]);
  });

  test("that settles with its tenth call has no bug", async () => {
    expect(await fixhuntJson(...args("settles"))).toMatchObject({ verdict: "same" });
  });

  test("that refuses its command is a broken set-up, not a finding", async () => {
    expect(await fixhunt(...args("misused"))).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("unknown flag"),
    });
  });
});

test("a reader that leaves early does not change the exit code", async () => {
  const run = fixhunt("check", "UP018", fileWith("main.py", "print(int(-3) ** 2)\n"), "--tool", "ruff@0.9.6");
  run.stdout.destroy();
  run.stderr.destroy();
  expect((await run).exitCode).toBe(1);
});
