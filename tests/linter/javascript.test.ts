import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../src/core/paths.js";
import { openSubject, openTool } from "../../src/hunt/open.js";
import { specNamed, type ToolChoice } from "../../src/linter/choice.js";
import { installTool } from "../../src/toolchain/install.js";
import { openFolder } from "../sandbox/support.js";
import { fileWith } from "../support/cli.js";
import { host } from "../support/subjects.js";

const program = (text: string, extension = "mjs", options?: string) => ({ text, extension, options });
const fixed = (text: string) => ({ type: "fixed", text });

async function fix(choice: ToolChoice, rule: string, programs: ReturnType<typeof program>[]) {
  const { linter, selection } = await openSubject(rule, { ...choice, unsafe: true }, host);
  return linter.fix(selection, programs);
}

test.each([
  ["biome", "style/useConsistentArrayType", '{"syntax":"generic"}'],
  ["oxlint", "typescript/array-type", '[{"default":"generic"}]'],
  ["typescript-eslint", "@typescript-eslint/array-type", '[{"default":"generic"}]'],
])("%s has a schema for options, follows them, and refuses wrong ones", async (tool, id, options) => {
  const { linter, rule, selection } = await openSubject(id, { tool, unsafe: true }, host);
  expect(rule.schema).toContain('"generic"');
  const text = "let a: string[];";
  expect(await linter.fix(selection, [program(text, "ts", options), program(text, "ts")])).toEqual([
    fixed("let a: Array<string>;"),
    { type: "unfixed" },
  ]);
  const wrong = program(text, "ts", options.replace("generic", "odd"));
  await expect(linter.fix(selection, [wrong, wrong])).rejects.toThrow("could not fix");
});

test.each([
  ["biome", "style/useConst"],
  ["oxlint", "eslint/prefer-const"],
  ["eslint", "prefer-const"],
])("%s reads a .cjs file as a sloppy script", async (tool, rule) => {
  const sloppy = program("with (Math) { let a = 010; console.log(a); }", "cjs");
  const expected = fixed(sloppy.text.replace("let", "const"));
  expect(await fix({ tool }, rule, [sloppy, sloppy])).toEqual([expected, expected]);
});

test.each([
  ["oxlint", "typescript/no-unnecessary-type-assertion"],
  ["typescript-eslint", "@typescript-eslint/no-unnecessary-type-assertion"],
])("%s gives each file of a batch its own types", async (tool, rule) => {
  const programs = ["number", "unknown"].map((type) =>
    program(`let a: ${type} = JSON.parse("1"); [a as number];`, "ts"),
  );
  expect(await fix({ tool }, rule, programs)).toEqual([
    fixed('let a: number = JSON.parse("1"); [a];'),
    { type: "unfixed" },
  ]);
});

test.each([
  ["no-extra-parens", "\uFEFFconsole.log(((((1)))), (2));"],
  ["unicode-bom", "\uFEFFconsole.log(1);"],
  ["curly", "if (a) if (b) for (;;) c();"],
])("a batch makes the same passes as ESLint's command: %s", async (rule, text) => {
  const [alone] = await fix({ tool: "eslint" }, rule, [program(text)]);
  expect(alone?.type).toBe("fixed");
  expect(await fix({ tool: "eslint" }, rule, [program(text), program(text)])).toEqual([alone, alone]);
});

test("a plugin extends ESLint, and a rule that throws spoils only its own file", async () => {
  const create = `(context) => ({ Literal(node) {
    if (node.value === 0) throw new Error("zero");
    if (node.value === 1) context.report({ node, message: "one", fix: (fixer) => fixer.replaceText(node, "2") });
  } })`;
  const plugin = `{ plugins: { mine: { rules: { two: { meta: { fixable: "code" }, create: ${create} } } } } }`;
  const spec = { id: "mine", extends: "eslint", version: "10.17.0", rulePattern: "^mine/", variables: { plugin } };
  const { linter, selection } = await openSubject(
    "mine/two",
    { toolFile: [fileWith("a.json", JSON.stringify(spec))] },
    host,
  );
  const programs = ["1;", "0;", "[1];"].map((text) => program(text));
  const crash = { type: "failed", kind: "crash", complaint: expect.stringContaining("zero") };
  expect(await linter.fix(selection, programs)).toEqual([fixed("2;"), crash, fixed("[2];")]);
  expect(await linter.fix(selection, [program("0;")])).toEqual([crash]);
  expect((await linter.lint(selection, programs)).map(({ length }) => length)).toEqual([1, 0, 1]);
});

test("--bin takes node_modules/.bin/eslint, and a checkout whose own rules are then used", async () => {
  const { bin, modules = "" } = await installTool(
    { id: "eslint", version: "9.0.0" },
    specNamed("eslint").install,
    host.note,
  );
  const batch = [program("a"), program("a")];
  expect(await fix({ tool: "eslint", bin }, "semi", batch)).toEqual([fixed("a;"), fixed("a;")]);

  const checkout = join(openFolder(), "checkout");
  cpSync(join(modules, "eslint"), checkout, { recursive: true });
  cpSync(modules, join(checkout, "node_modules"), { recursive: true });
  const semi = join(checkout, "lib/rules/semi.js");
  writeFileSync(semi, 'module.exports = { meta: { fixable: "code" }, create: () => ({}) };');
  const outcomes = await fix({ tool: "eslint", bin: join(checkout, "bin/eslint.js") }, "semi", batch);
  expect(outcomes).toEqual([{ type: "unfixed" }, { type: "unfixed" }]);
});

test("--bin runs the native program behind a package's script", async () => {
  const { linter } = await openTool({ tool: "biome", bin: packagePath("node_modules", ".bin", "biome") }, host);
  const { fix } = linter.reproduction({ rule: "style/useConst", unsafe: false, preview: true }, program(""));
  expect(fix.join(" ")).toMatch(/@biomejs\/cli-.*\/biome lint --only=style\/useConst --write main.mjs$/);
});

test.each([
  ["readlines-in-for", "ruff"],
  ["no-classmethod-decorator", "ruff"],
  ["prefer-const", "eslint"],
  ["useConst", "biome"],
  ["oxc/double-comparisons", "oxlint"],
])("%s is found in %s", async (rule, tool) => {
  expect((await openSubject(rule, {}, host)).linter.tool.id).toBe(tool);
});

test("a name of two linters lists both", async () => {
  await expect(openSubject("unicorn/prefer-at", {}, host)).rejects.toThrow("could be a rule of oxlint, unicorn");
});
