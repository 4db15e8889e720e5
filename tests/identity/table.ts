import { describe, expect, test } from "vitest";
import { identify, type LinterFacts, type Witness } from "../../src/identity/identify.js";
import { applyEdits } from "../../src/language/edit.js";
import { Language } from "../../src/language/language.js";
import { plainerForms } from "../../src/reduce/rewording.js";
import { louderForms } from "../../src/reduce/showing.js";

export interface Row {
  rule: string;
  program: string;
  /** What the fix replaces, and with what. */
  edit: [string, string];
  /** The output before the fix and after it. Without it, the fixed program does not compile. */
  prints?: [string, string];
  /** The fixed program's uncaught error: its type and its line. */
  raises?: [string, string];
  /** What else the witness has. */
  also?: Partial<Witness>;
  is: `${string} ${"likely" | "contrived" | "intended"}`;
}

interface Table<Name extends string> {
  facts?: Omit<LinterFacts, "id">;
  rows: Record<Name, Row>;
  together: NoInfer<Name>[][];
  apart: NoInfer<Name>[][];
  /** A program, and a part of one of the forms that polishing proposes for it. */
  plainer: [string, string][];
  louder: [string, string][];
}

export function witnessOf({ rule, program, edit: [from, to], prints, raises, also }: Row, extension: string): Witness {
  expect(program).toContain(from);
  const run = (stdout = "", [error, stderr]: [string | null, string] = [null, ""]) => ({
    stdout,
    stderr,
    error,
    status: error ? 1 : 0,
    files: {},
  });
  const texts = { rule, extension, program, fixed: program.replace(from, () => to), before: run(prints?.[0]) };
  if (!prints) return { ...texts, kind: "syntax", change: null, after: null, complaint: "error", ...also };
  const change = raises ? "error" : "value";
  return { ...texts, kind: "behaviour", change, after: run(prints[1], raises), complaint: null, ...also };
}

export async function describeLanguage<Name extends string>(id: string, extension: string, table: Table<Name>) {
  const language = await Language.load(id);
  const identityOf = (row: Row) => identify(witnessOf(row, extension), language, { id, ...table.facts });
  const groupsOf = (names: Name[]) => new Set(names.map((name) => identityOf(table.rows[name]).group));

  describe(id, () => {
    test.each(Object.entries<Row>(table.rows))("%s has its mechanism and rank", (_, row) => {
      const { mechanism, rank } = identityOf(row);
      expect(`${mechanism} ${rank}`).toBe(row.is);
    });
    test.each(table.together)("%s and %s share a group", (...names) => expect(groupsOf(names).size).toBe(1));
    test.each(table.apart)("%s and %s do not", (...names) => expect(groupsOf(names).size).toBe(names.length));
    test.each(table.plainer)("a plainer form of %j has %j", (text, part) => {
      const forms = plainerForms(language.parse({ text, extension }), language).map((edits) => applyEdits(text, edits));
      expect(forms).toContainEqual(expect.stringContaining(part));
    });
    test.each(table.louder)("a louder form of %j has %j", (text, part) => {
      const forms = louderForms(language, { text, extension }).map((form) => form.text);
      expect(forms).toContainEqual(expect.stringContaining(part));
    });
  });
}
