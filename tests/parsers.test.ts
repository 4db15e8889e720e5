import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fill, fillArgv } from "../src/core/template.js";
import { codeBlocks } from "../src/generate/sources.js";
import { UserSeeds } from "../src/generate/user-seeds.js";
import { hunksOf } from "../src/language/hunks.js";
import { Language } from "../src/language/language.js";
import { languageIds } from "../src/language/spec.js";
import { read } from "../src/linter/reader.js";
import { pack, staysInside, unpack } from "../src/sandbox/archive.js";
import { anyOf, errorIn, normalisedLines } from "../src/scan/testing/runners/output.js";
import { parseJunit, withUniqueIds } from "../src/scan/testing/runners/reports.js";
import { readTap } from "../src/scan/testing/runners/tap.js";
import { plainQueries } from "../src/services/search/query.js";
import { scratchFolder } from "./report/scratch.js";

fc.configureGlobal({ seed: 1, numRuns: 200 });

const languages = await Promise.all(languageIds().map((id) => Language.load(id)));
const [python, javascript] = await Promise.all([Language.load("python"), Language.load("javascript")]);

/** Texts that are dense in what a parser looks for. */
const soup = (...pieces: string[]) =>
  fc
    .array(fc.oneof(fc.constantFrom(...pieces, " ", "\n"), fc.string({ unit: "grapheme", maxLength: 2 })), {
      size: "medium",
      maxLength: 40,
    })
    .map((parts) => parts.join(""));
const code = soup('"', "'", '"""', "`", "\\", "/*", "*/", "//", 'r#"', '"#', "if", "name", "1.5", "\r\n", "\t");
const word = fc.stringMatching(/^[a-z]{1,8}$/);

function seedsIn(source: string, folder = scratchFolder()): string[] {
  const file = join(folder, "rule.rs");
  writeFileSync(file, source);
  return new UserSeeds([file], javascript, () => {}).for({ id: "rule", name: "" }).map(({ text }) => text);
}

test("an archive gives back its files, whatever the lengths of their names and contents", () => {
  const name = fc.string({ unit: "grapheme", minLength: 1, maxLength: 60, size: "max" }).filter(staysInside);
  const content = fc.oneof(
    code,
    fc.integer({ min: 510, max: 514 }).map((size) => "x".repeat(size)),
  );
  const law = fc.property(fc.uniqueArray(fc.tuple(name, content), { selector: ([name]) => name }), (files) => {
    const unpacked = unpack(pack(files.map(([name, text]) => [`./${name}`, text])));
    expect([...unpacked].map(([name, bytes]) => [name, `${bytes}`])).toEqual(files);
  });
  fc.assert(law);
});

test("a template's values are put in once and as they are", () => {
  const value = soup("{a}", "{b}", "$&", "$1", "{", "}");
  const law = fc.property(value, fc.array(value), (a, b) => {
    expect(fill("<{a}>{constructor}", { a, b: "no" })).toBe(`<${a}>{constructor}`);
    expect(fillArgv(["{b}", "{a}"], { a, b })).toEqual([...b, a]);
  });
  fc.assert(law);
});

test("a reader gives back what a linter printed, and any other JSON is records or a plain refusal", () => {
  const reader = { format: "json", records: "found", fields: { message: "{at.text}" } } as const;
  const law = fc.property(fc.array(soup("{at.text}", "$1")), fc.jsonValue(), (texts, other) => {
    const printed = JSON.stringify({ found: texts.map((text) => ({ at: { text } })) });
    expect(read(reader, printed)).toEqual(texts.map((message) => ({ message })));
    const readOther = () => read(reader, JSON.stringify({ found: other }));
    if (Array.isArray(other)) expect(readOther()).toHaveLength(other.length);
    else expect(readOther).toThrow('there is no list at "found"');
  });
  fc.assert(law);
});

test("code blocks come back from any indent, fence and line end, and other languages' do not", () => {
  const block = fc.record({
    lines: fc.array(fc.stringMatching(/^ {0,4}[a-z][ -~]*$/)),
    indent: fc.constantFrom("", "  ", "\t"),
    fence: fc.constantFrom("```", "````", "~~~"),
    name: fc.constantFrom("", "python", " Python title=a", "toml", "constructor"),
  });
  const law = fc.property(fc.array(block), fc.constantFrom("\n", "\r\n"), (blocks, end) => {
    const markdown = blocks.flatMap(({ lines, indent, fence, name }) =>
      ["Prose.", fence + name, ...lines, fence].map((line) => indent + line + end),
    );
    const wanted = blocks.filter(({ name }) => /^$|ython/.test(name));
    expect(codeBlocks(markdown.join(""), python)).toEqual(
      wanted.map(({ lines }) => ({ text: lines.map((line) => `${line}\n`).join(""), extension: "py" })),
    );
  });
  fc.assert(law);
});

test("a rule's test strings come back as seeds, whatever follows them", () => {
  const folder = scratchFolder();
  const text = fc
    .array(fc.constantFrom('"', "'", "`", "\\", "//", "/*", "é", "\nb", " "))
    .map((a) => `a${a.join("")};`);
  const law = fc.property(fc.array(text), code, (texts, rest) => {
    const source = texts.map((text) => `/* it's */ run(${JSON.stringify(text)}); // "no\n`).join("");
    expect(seedsIn(source + rest, folder).slice(0, texts.length)).toEqual(texts.map((text) => `${text}\n`));
  });
  fc.assert(law, { numRuns: 100 });
});

test.each(languages)("in $id, tokens make up their text, and hunks turn one text into another", (language) => {
  const law = fc.property(code, code, (before, after) => {
    const tokens = language.lexicon.tokens(before);
    expect(tokens.map(({ start, end }) => before.slice(start, end)).join("")).toBe(before);
    const apply = (text, { start, end, added }) => text.slice(0, start) + added + text.slice(end);
    expect(hunksOf(language, before, after).reduceRight(apply, before)).toBe(after);
  });
  fc.assert(law, { numRuns: 100 });
});

describe("test runners' output", () => {
  const results = fc.array(fc.record({ name: word, outcome: fc.constantFrom("passed", "failed", "skipped") }));

  test("gives back each test's outcome, as TAP and as JUnit", () => {
    const law = fc.property(results, (tests) => {
      const tap = tests.map(
        ({ name, outcome }, at) =>
          `${outcome === "failed" ? "not ok" : "ok"} ${at + 1} - ${name}${outcome === "skipped" ? " # SKIP" : ""}\n`,
      );
      const inner = { passed: "", failed: "<failure/>", skipped: "<skipped/>" };
      const xml = tests.map(({ name, outcome }) => `<testcase name="${name}">${inner[outcome]}</testcase>`);
      expect(readTap(`TAP version 13\n${tap.join("")}1..${tests.length}\n`).results).toMatchObject(tests);
      expect(parseJunit(`<testsuite>${xml.join("")}</testsuite>`)).toMatchObject(tests);
    });
    fc.assert(law, { numRuns: 100 });
  });

  test("may be anything", () => {
    const tap = [
      "\nok 1 a",
      "\nnot ok 2",
      "\n    ok",
      "\n# Subtest: a",
      "\n  ---\n  a: &x [*x]\n  ...\n",
      "\nBail out!",
    ];
    const xml = [
      "<testsuite>",
      "</testsuite>",
      "<testcase name='a'>",
      "</testcase>",
      "<failure/>",
      "&#0;",
      "<![CDATA[",
    ];
    const law = fc.property(soup(...tap, ...xml, "\x1b[31m", "TypeError: "), (output) => {
      for (const { id, error } of [...readTap(`TAP version 13\n${output}`).results, ...parseJunit(output)])
        expect([typeof id, typeof error]).toEqual(["string", "string"]);
      expect(normalisedLines(output, "")).not.toContain("");
      expect(errorIn(`${output}\n\nKeyError: 1`)).toContain("Error");
    });
    fc.assert(law, { examples: [["not ok 1\n  ---\n  a: &x [*x]\n  ...\n"]] });
  });

  test("has ids that are unique, and names that match only themselves", () => {
    const law = fc.property(fc.array(fc.constantFrom("a", "a (2)", "a (3)", "a.", "a|b")), (ids) => {
      expect(new Set(withUniqueIds(ids.map((id) => ({ id }))).map(({ id }) => id)).size).toBe(ids.length);
      const pattern = new RegExp(`^(${anyOf(ids)})$`);
      expect([...ids, "ab", "b"].filter((id) => pattern.test(id))).toEqual(ids);
    });
    fc.assert(law);
  });
});

// A search that starts again at each character would take many minutes on these.
describe("a megabyte of one thing is read", () => {
  const flood = (unit: string) => unit.repeat(Math.floor((2 ** 20 - 100) / unit.length));

  test.each(["`", "~", " ", "a"])("as Markdown: %j", (unit) => {
    expect(codeBlocks(`~~~\nkept\n~~~\n\`\`\`${flood(unit)}`, python)).toMatchObject([{ text: "kept\n" }]);
  });

  test.each(["\n", "/* ", "\\'", '\\"', "\\`", 'r#" '])("as a rule's source: %j", (unit) => {
    expect(seedsIn(`"kept"; ${flood(unit)}`)[0]).toBe("kept\n");
  });

  test.each(languages)("as $id with a quote that never closes", ({ lexicon }) => {
    expect(lexicon.shape(`"${flood('\\"')}\nname 1`).slice(-3)).toBe("\n 0");
  });

  test("as a fix that changes every line", () => {
    const [before, after] = [flood("'aaaaaaaa'\n"), flood('"aaaaaaaa"\n')];
    expect(hunksOf(python, before, after)).toMatchObject([{ start: 0, end: before.length }]);
  });

  test("as a search query", () => {
    expect(plainQueries([flood("a-b/c. ")])[0].length).toBeLessThanOrEqual(256);
  });
});
