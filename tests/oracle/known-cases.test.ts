import { describe, expect, test } from "vitest";
import { check } from "../../src/hunt/check.js";
import { knownCases } from "../support/known-bugs.js";
import { collect, subjectFor } from "../support/subjects.js";

describe.each(["bugs", "harmless", "intended"])("check on %s", (set) => {
  test.each(knownCases(set).filter(({ tool }) => tool !== "clang-tidy"))("$id is $kind", async (known) => {
    const subject = await subjectFor(known.rule, `${known.tool}@${known.version}`);
    const events = await collect(check(subject, { text: known.program, extension: known.extension }));
    expect(events.find(({ type }) => type === "verdict").verdict).toBe(known.kind);
    const ranks = events.filter(({ type }) => type === "finding").map(({ finding }) => finding.rank === "intended");
    expect(ranks).toEqual({ bugs: [false], harmless: [], intended: [true] }[set]);
  });
});
