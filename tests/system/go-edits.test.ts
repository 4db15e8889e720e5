import { expect, test } from "vitest";
import type { Rule } from "../../src/linter/rules.js";
import { linterOn, withEdits } from "../support/project-linter.js";

const TEXT = `\uFEFFpackage g

import "fmt"

func F(a bool, n int) string {
	if fmt.Sprint("😀é") != "" && a == true {
		return fmt.Sprintf("%d", n)
	}
	return ""
}
`.replaceAll("\n", "\r\n");

test("golangci-lint's edits and then its formatter give what its fix gives", async () => {
  const files = { "go.mod": "module g\n\ngo 1.23\n", "a.go": TEXT };
  const linter = await linterOn("golangci-lint", files, ["staticcheck/S1002", "perfsprint"]);
  const { reports } = await linter.lint({ unsafe: false, texts: new Map([["a.go", TEXT]]) });
  // perfsprint mends the imports in a diagnostic of its own.
  expect(reports.filter(({ edits }) => edits).map(({ rule }) => rule)).toEqual(["staticcheck/S1002"]);
  expect(reports.map(({ rule }) => rule)).toContain("perfsprint");
  const formatted = await linter.format(new Map([["a.go", withEdits(TEXT, reports)]]));
  const { written } = await linter.fix([{ id: "staticcheck/S1002" } as Rule], false, ["a.go"]);
  expect(formatted.get("a.go")).toContain('"" && a {\n');
  expect(formatted.get("a.go")).toBe(written.get("a.go")?.toString());
});
