import { describe, expect, test } from "vitest";
import { examine } from "../../src/hunt/examine.js";
import { confirm } from "../../src/oracle/confirm.js";
import { knownCases } from "../support/known-bugs.js";
import { subjectFor } from "../support/subjects.js";

const subjectOf = ({ rule, tool, version }) => subjectFor(rule, `${tool}@${version}`);
const programOf = ({ program, extension }) => ({ text: program, extension });

// Polishing them all takes minutes, so their ranks are left to `npm run bench -- checks`.
describe.each(["bugs", "harmless"])("the verdict on %s", (set) => {
  test.each(knownCases(set).filter(({ tool }) => tool !== "clang-tidy"))("$id is $kind", async (known) => {
    expect((await confirm(await subjectOf(known), programOf(known))).verdict).toBe(known.kind);
  });
});

test.each(knownCases("intended"))("$id is intended", async (known) => {
  const { finding } = await examine(await subjectOf(known), programOf(known));
  expect(finding).toMatchObject({ kind: known.kind, rank: "intended" });
});
