import type { RunEvent, Stats } from "../../src/core/event.js";
import type { Finding } from "../../src/core/finding.js";
import type { Observation } from "../../src/core/observation.js";

export const observed = (fields: Partial<Observation> = {}): Observation => ({
  stdout: "",
  status: 0,
  error: null,
  files: {},
  stderr: "",
  ...fields,
});

const program = `with open("data.txt", "w") as f:
    f.write("a\\nb\\n")
with open("data.txt") as f:
    for line in f.readlines():
        print(repr(f.readline()))
`;

/** A real bug: the fix makes the loop share its position in the file with the body. */
export const sample = (fields: Partial<Finding> = {}): Finding => ({
  id: "3fa9c2d1e0",
  group: "77b01c",
  mechanism: "result-changed",
  title: "the fix changes the result of `f.readlines()`",
  summary: "The fix turns `f.readlines()` into `f`, and the program prints something else.",
  tool: { id: "ruff", version: "0.16.9" },
  rule: "FURB129",
  language: { id: "python", version: "3.11.7" },
  kind: "behaviour",
  change: "value",
  labelledSafe: true,
  options: null,
  needsPreview: false,
  rank: "likely",
  reason: "Ordinary code prints something else, with no error.",
  hazards: [{ id: "reuse-receiver", about: "the receiver is used again in the body" }],
  source: "docs",
  extension: "py",
  program,
  fixed: program.replace("f.readlines()", "f"),
  before: observed({ stdout: "''\n''\n" }),
  after: observed({ stdout: "'b\\n'\n" }),
  message: "Instead of calling `readlines()`, iterate over file object directly",
  complaint: null,
  docsUrl: "https://docs.astral.sh/ruff/rules/readlines-in-for",
  reproduction: {
    file: "main.py",
    install: [["python3", "-m", "pip", "install", "--quiet", "--target", ".tool", "ruff==0.16.9"]],
    files: {},
    fix: [".tool/bin/ruff", "check", "--isolated", "--select", "FURB129", "--fix", "main.py"],
    compile: ["python3", "-m", "py_compile", "main.py"],
    run: ["python3", "main.py"],
  },
  ...fields,
});

export const stats: Stats = { generated: 90000, compared: 41200, suspects: 12, confirmed: 2, seconds: 10 };

export const started = (command: "hunt" | "check" = "hunt"): RunEvent => ({
  type: "started",
  command,
  tool: sample().tool,
  rule: "FURB129",
  seed: command === "hunt" ? 7 : null,
});

export const found = (fields: Partial<Finding> = {}): RunEvent => ({ type: "finding", finding: sample(fields) });

export async function* stream(...events: RunEvent[]): AsyncGenerator<RunEvent> {
  yield* events;
}
