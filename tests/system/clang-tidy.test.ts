import { describe, expect, test } from "vitest";
import { check } from "../../src/hunt/check.js";
import { CHECKS, trialOf } from "../../src/hunt/conformance.js";
import { hunt } from "../../src/hunt/hunt.js";
import { knownCases } from "../support/known-bugs.js";
import { collect, host, subjectFor } from "../support/subjects.js";

describe.each(["clang-tidy@18.1.8", "clang-tidy"])("%s", async (tool) => {
  const trial = await trialOf(await subjectFor("modernize-use-nullptr", tool));

  test.each(CHECKS)("$name", ({ run }) => run(trial));

  test("stops at a missing header", async () => {
    const program = { text: "#include <nonesuch>\n", extension: "cpp" };
    await expect(trial.linter.lint(trial.selection, [program])).rejects.toThrow(/nonesuch/);
  });

  test("takes a check's options", async () => {
    const program = { text: "int count;\n", extension: "cpp", options: "VariableCase: UPPER_CASE" };
    const selection = { ...trial.selection, rule: "readability-identifier-naming" };
    expect(await trial.linter.fix(selection, [program])).toEqual([{ type: "fixed", text: "int COUNT;\n" }]);
  });
});

test.each(knownCases("bugs").filter(({ tool }) => tool === "clang-tidy"))("$id is $kind", async (known) => {
  const subject = await subjectFor(known.rule, `${known.tool}@${known.version}`);
  const events = await collect(check(subject, { text: known.program, extension: known.extension }));
  expect(events.find(({ type }) => type === "verdict").verdict).toBe(known.kind);
  expect(events.find(({ type }) => type === "finding").finding.rank).not.toBe("intended");
});

test("a hunt finds a fix that deletes a preprocessor line", async () => {
  const subject = await subjectFor("readability-redundant-control-flow", "clang-tidy@18.1.8");
  const options = { seed: 1, seconds: Number.POSITIVE_INFINITY, programs: 300, userFiles: [], signal: host.signal };
  const findings = (await collect(hunt(subject, options))).flatMap(({ finding }) => finding ?? []);
  expect(findings).toContainEqual(expect.objectContaining({ kind: "syntax", program: expect.stringMatching(/#if/) }));
});
