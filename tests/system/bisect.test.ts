import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fileWith, fixhuntJson } from "../support/cli.js";

// It installs some fifteen releases.
test("bisect names the release that mended a bug, and the sheet keeps it", async () => {
  const { findings } = await fixhuntJson(
    "check",
    "PIE808",
    fileWith("main.py", "print(range((0), 2))\n"),
    "--tool",
    "ruff@0.9.6",
  );
  const { mended, history, newest, sheet } = await fixhuntJson("bisect", findings[0].id);
  expect([mended, history.newer.lastWith, newest.hasBug]).toEqual(["0.12.1", "0.12.0", false]);
  expect(history.older.lastWith).toMatch(/^0\.1\./);
  expect(readFileSync(sheet, "utf8")).toContain("0.12.1; 0.12.0 still has it");
});
