import { describe, expect, test } from "vitest";
import { withScratch } from "../../src/core/scratch.js";
import { specNamed } from "../../src/linter/choice.js";
import type { Rule } from "../../src/linter/rules.js";
import { firstClue } from "../../src/scan/project/detect.js";
import { Repository } from "../../src/scan/project/repository.js";
import { linterOn, withEdits } from "../support/project-linter.js";
import { projectWith } from "../support/projects.js";
import { host } from "../support/subjects.js";

const mapOf = (files: Record<string, string>) => new Map(Object.entries(files));
const ruffConfig = (rules: string[], more = "") => ({
  "ruff.toml": `${more}\nlint.select = ${JSON.stringify(rules)}\n`,
});
const eslintConfig = (rules: object) => ({
  "eslint.config.mjs": `export default [{ rules: ${JSON.stringify(rules)} }];\n`,
});

/** The same program in each way that moves offsets. */
const variants = (text: string, extension: string) => ({
  [`plain.${extension}`]: text,
  [`bom.${extension}`]: `\uFEFF${text}`,
  [`crlf.${extension}`]: text.replaceAll("\n", "\r\n"),
  [`a b,c.${extension}`]: `\uFEFF${text.trimEnd().replaceAll("\n", "\r\n")}`,
});

const PYTHON = 'a = "😀é\u2028\f"; b = f"😀"\nimport os\n\n\ndef f(x):\n    return "😀", f"b", not x in a\n';
const JAVASCRIPT =
  'const s = "😀é"; let a = 1.0;\n/* 😀\u2028 */ let b = Math.pow(a, 2);\n\n\n\n\n\n\n\n\n\nif (a) console.log("😀", s, b, !!!a);\nlet c = "😀" + 2.0; console.log(c);\n';

describe("the edits of a diagnostic", () => {
  const biomeConfig = { "biome.json": '{ "linter": { "rules": { "style": { "useBlockStatements": "warn" } } } }' };
  const oxlintConfig = { ".oxlintrc.json": '{ "rules": { "unicorn/no-zero-fractions": "warn", "eqeqeq": "warn" } }' };
  const of = (id: string, versions: string[], ...rest) =>
    [id, ...versions.map((each) => `${id}@${each}`)].map((tool) => [tool, ...rest]);

  test.each([
    ...of("ruff", ["0.1.15"], "py", ruffConfig(["F541", "F401", "E713"]), { F541: 2, F401: 1, E713: 1 }),
    ...of("eslint", [], "mjs", eslintConfig({ "prefer-const": 2, curly: 1 }), { "prefer-const": 3, curly: 1 }),
    ...of("biome", ["2.0.0", "1.9.4"], "mjs", biomeConfig, { "style/useConst": 3, "style/useBlockStatements": 1 }),
    ...of("oxlint", ["1.0.0", "0.16.12", "0.15.0"], "mjs", oxlintConfig, { "unicorn/no-zero-fractions": 2 }),
  ])("give what the fix of %s gives", async (tool, extension, config, counts) => {
    const files = variants(extension === "py" ? PYTHON : JAVASCRIPT, extension);
    const linter = await linterOn(tool, { ...config, ...files });
    const { reports, unread } = await linter.lint({ unsafe: true, texts: mapOf(files) });
    expect(unread).toEqual([]);
    for (const [id, count] of Object.entries(counts)) {
      const { written } = await linter.fix([{ id } as Rule], true, Object.keys(files));
      for (const [file, text] of Object.entries(files)) {
        const own = reports.filter((report) => report.file === file && report.rule === id);
        expect(
          own.filter(({ edits, message }) => edits && message),
          `${id} in ${file}`,
        ).toHaveLength(count);
        expect(withEdits(text, own), `${id} in ${file}`).toBe(written.get(file)?.toString());
      }
    }
  });

  test("hold both halves of a fix", async () => {
    const text = "try:\n    pass\nexcept OSError:\n    pass\n";
    const linter = await linterOn("ruff", { ...ruffConfig(["SIM105"]), "a.py": text });
    const { reports } = await linter.lint({ unsafe: true, texts: mapOf({ "a.py": text }) });
    expect(withEdits(text, reports)).toBe("import contextlib\nwith contextlib.suppress(OSError):\n    pass\n");
  });

  test.each(["biome", "biome@1.9.4"])("by %s follow the project's word on what is safe", async (tool) => {
    const text = 'let a = 1;\nlet b = "b" + a;\nexport { b };\n';
    const style = { useConst: { level: "warn", fix: "none" }, useTemplate: "warn" };
    const gist = async (more: object, unsafe: boolean) => {
      const config = JSON.stringify({ linter: { rules: { style: { ...style, ...more } } } });
      const linter = await linterOn(tool, { "biome.json": config, "a.mjs": text });
      const { reports } = await linter.lint({ unsafe, texts: mapOf({ "a.mjs": text }) });
      return [reports.filter(({ fixable }) => fixable).map(({ rule }) => rule), withEdits(text, reports)];
    };
    const fixed = [["style/useTemplate"], text.replace('"b" + a', "`b$" + "{a}`")];
    expect(await gist({}, false)).toEqual([[], text]);
    expect(await gist({}, true)).toEqual(fixed);
    expect(await gist({ useTemplate: { level: "warn", fix: "safe" } }, false)).toEqual(fixed);
  });

  test("by oxlint are each site's own, where sites nest and a rule is added", async () => {
    const text = "if (a) if (b) f();\ndebugger;\n";
    const linter = await linterOn("oxlint", { "a.mjs": text }, ["eslint/curly"]);
    const { reports } = await linter.lint({ unsafe: false, texts: mapOf({ "a.mjs": text }) });
    expect(reports.map((report) => [report.rule, report.fixable, withEdits(text, [report])]).sort()).toEqual([
      ["eslint/curly", true, "if (a) if (b) {f();}\ndebugger;\n"],
      ["eslint/curly", true, "if (a) {if (b) f();}\ndebugger;\n"],
      ["eslint/no-debugger", false, text],
    ]);
  });

  test("by ESLint include the removal of a comment that disables nothing", async () => {
    const text = "f(); // eslint-disable-line curly\n";
    const linter = await linterOn("eslint", { ...eslintConfig({ curly: 2 }), "a.mjs": text });
    const { reports } = await linter.lint({ unsafe: false, texts: mapOf({ "a.mjs": text }) });
    const { written } = await linter.fix([{ id: reports[0].rule } as Rule], false, ["a.mjs"]);
    expect([withEdits(text, reports), written.get("a.mjs")?.toString()]).toEqual(["f();  \n", "f();  \n"]);
  });

  test("may remove a byte order mark", async () => {
    const files = { "a.mjs": "\uFEFFf();\n" };
    const linter = await linterOn("eslint", { ...eslintConfig({ "unicode-bom": 2 }), ...files });
    const { reports } = await linter.lint({ unsafe: false, texts: mapOf(files) });
    expect(reports).toMatchObject([{ edits: [{ start: 0, end: 1, text: "" }] }]);
  });

  test.each([
    ["", false],
    ["unsafe-fixes = true", false],
    ['lint.extend-safe-fixes = ["E711"]', true],
  ])("of an unsafe fix are withheld unless the project calls it safe: %j", async (setting, fixable) => {
    const files = { "a.py": "print(a == None)\n" };
    const linter = await linterOn("ruff", { ...ruffConfig(["E711"], setting), ...files });
    const { reports } = await linter.lint({ unsafe: false, texts: mapOf(files) });
    expect(reports.map((report) => [report.fixable, "edits" in report])).toEqual([[fixable, fixable]]);
  });
});

describe("a lint", () => {
  const cell = { cell_type: "code", metadata: {}, outputs: [], execution_count: null, source: ['x = f"a"'] };
  const notebook = JSON.stringify({ cells: [cell], metadata: {}, nbformat: 4, nbformat_minor: 4 });
  const LET = "let a = 1;\nexport default a;\n";

  test.each([
    ["ruff", ruffConfig(["F541"]), ["a.py", 'x = f"a"\n'], ["b.ipynb", notebook]],
    ["eslint", eslintConfig({ "prefer-const": 2 }), ["a.mjs", LET], ["b.mjs", LET]],
    ["biome", { "biome.json": "{}" }, ["a.mjs", LET], ["b.css", "a { colr: red; }\n"]],
    ["ruff@0.1.15", ruffConfig(["F541"]), ["a.py", 'x = f"a"\n'], ["b.py", 'x = f"a"\n']],
    ["biome@1.9.4", { "biome.json": "{}" }, ["a.mjs", LET], ["b.mjs", LET]],
    ["oxlint@0.16.0", {}, ["a.mjs", "debugger;\n"], ["b.mjs", "debugger;\n"]],
    ["oxlint", { ".oxlintrc.json": "{}" }, ["a.mjs", "debugger;\n"], ["b.vue", "<script>debugger;</script>\n"]],
  ])("by %s covers the whole folder on request, and each file once", async (tool, config, named, other) => {
    const linter = await linterOn(tool, { ...config, ...Object.fromEntries([named, other]) });
    const request = { unsafe: false, texts: new Map([named]) };
    expect((await linter.lint(request)).reports.map(({ file }) => file)).toEqual([named[0]]);
    const { reports, unread } = await linter.lint({ ...request, wholeFolder: true });
    expect(reports.map(({ file }) => file).sort()).toEqual([named[0], other[0]]);
    expect(reports.find(({ file }) => file === other[0])).not.toHaveProperty("edits");
    expect(unread).toEqual([]);
  });

  test("reads the changed files, and returns those that it cannot read", async () => {
    const linter = await linterOn("ruff", { ...ruffConfig(["F541"]), "a.py": "", "b.py": "" });
    const changed = mapOf({ "a.py": 'x = f"a"\n', "b.py": "def (\n" });
    expect(await linter.lint({ unsafe: false, texts: changed, changed })).toMatchObject({
      reports: [{ file: "a.py", rule: "F541", edits: [{ start: 4, end: 8, text: '"a"' }] }],
      unread: [{ file: "b.py" }],
    });
  });
});

describe("the formatter", () => {
  const RUFF = { "ruff.toml": '[format]\nquote-style = "single"\nexclude = ["b.py"]\n' };
  const biome = (formatter: object) => ({
    "biome.json": JSON.stringify({ formatter, javascript: { formatter: { quoteStyle: "single" } } }),
  });

  test.each([
    ["ruff", RUFF, "py", "f('a')\n"],
    ["ruff@0.1.15", RUFF, "py", "f('a')\n"],
    ["biome@1.9.4", biome({ ignore: ["b.js"] }), "js", "f('a');\n"],
    ["biome", biome({ includes: ["**", "!b.js"] }), "js", "f('a');\n"],
  ])("of %s obeys the project's config and excludes", async (tool, config, extension, formatted) => {
    const [a, b, c] = ["a", "b", "c"].map((name) => `${name}.${extension}`);
    // Formatting takes the last file back to what the project has.
    const linter = await linterOn(tool, { ...config, [a]: "", [b]: "", [c]: formatted });
    const messy = 'f( "a" )\n';
    expect(await linter.format(mapOf({ [a]: messy, [b]: messy, [c]: messy }))).toEqual(
      mapOf({ [a]: formatted, [b]: messy, [c]: formatted }),
    );
    expect(await linter.format(mapOf({ [b]: messy }))).toEqual(mapOf({ [b]: messy }));
    await expect(linter.format(mapOf({ [a]: "f(\n" }))).rejects.toThrow(/could not format the fixed files/);
  });

  test.each(["biome", "biome@1.9.4"])("of %s changes nothing where it is off", async (tool) => {
    const changed = mapOf({ "a.js": "f( 1 )" });
    expect(await (await linterOn(tool, { ...biome({ enabled: false }), "a.js": "" })).format(changed)).toEqual(changed);
  });

  test.each([
    ["ruff", RUFF, true],
    ["ruff", { "pyproject.toml": "[tool.ruff.format]\n" }, true],
    ["ruff", { ".pre-commit-config.yaml": "hooks:\n  - id: ruff-format\n" }, true],
    ["ruff", { ".github/workflows/ci.yml": "- run: uvx ruff format --check\n" }, true],
    ["ruff", { ".github/workflows/ci.yml": "- uses: astral-sh/ruff-action@v3\n  with:\n    args: format\n" }, true],
    ["ruff", { Makefile: "fmt:\n\truff format .\n" }, true],
    ["ruff", { "noxfile.py": 'session.run(\n    "ruff",\n    "format",\n)\n' }, true],
    ["ruff", { "tox.ini": "commands = ruff check --output-format=github\n# ruff format\n" }, false],
    ["ruff", { "pyproject.toml": "[tool.ruff]\n", ".pre-commit-config.yaml": "  # - id: ruff-format\n" }, false],
    ["biome", biome({}), true],
    ["biome", biome({ enabled: false }), false],
    ["biome", { "biome.jsonc": '{\n"css": { "formatter": { "enabled": false } }\n}' }, true],
    ["biome", { "biome.json": '{\n"linter": { "rules": {} },\n"formatter": {\n"enabled": false }\n}' }, false],
    ["biome", { "package.json": "{}" }, false],
  ])("of %s is in use with %j: %s", (tool, files, isUsed) =>
    withScratch(async (scratch) => {
      const repository = await Repository.open(projectWith(files), undefined, scratch, host);
      expect(firstClue(repository, specNamed(tool).project?.format?.clues) !== undefined).toBe(isUsed);
    }),
  );
});
