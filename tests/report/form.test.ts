import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { runInNewContext } from "node:vm";
import { execaSync } from "execa";
import fc from "fast-check";
import { expect, test } from "vitest";
import which from "which";
import type { Finding } from "../../src/core/finding.js";
import { keeper } from "../../src/jobs/keeper.js";
import { withStore } from "../../src/jobs/store.js";
import { specNamed } from "../../src/linter/choice.js";
import { loadSpecs } from "../../src/linter/specs.js";
import { ENCODINGS, fillEncoded } from "../../src/report/encodings.js";
import { type Form, formOf, renderForm } from "../../src/report/form.js";
import { shellWrite } from "../../src/report/shell.js";
import { usualCommand } from "../../src/report/steps.js";
import { installTool } from "../../src/toolchain/install.js";
import { fileWith, fixhunt, fixhuntJson } from "../support/cli.js";
import { storeHunt } from "../support/stored.js";
import { host, subjectFor } from "../support/subjects.js";
import { found, sample, started } from "./samples.js";
import { freshHome, scratchFolder } from "./scratch.js";

const PIECES = [
  ..."`\"'#\\\n\r\t\0\x1b\x7f\u202e\u2028\ufeffé😀 a%",
  "```",
  '"#',
  "#{a}",
  "#$a",
  "#@a",
  "$&",
  "{rule}",
  "EOF",
];
const text = fc.array(fc.constantFrom(...PIECES)).map((pieces) => pieces.join(""));
const programs = fc.sample(
  fc.oneof(
    text,
    text.map((it) => `${it}\n`),
  ),
  { seed: 7, numRuns: 200 },
);
const encoded = (encoding: string) => programs.map((program) => fillEncoded(`{program|${encoding}}`, { program }));
const hex = programs.map((program) => `${Buffer.from(program).toString("hex")}\n`).join("");
const exactly = { stripFinalNewline: false } as const;

test("any program survives a JavaScript string", () => {
  expect(encoded("js").map((literal) => runInNewContext(literal))).toEqual(programs);
});

test("any program survives a fenced block", () => {
  const input = encoded("fenced").map((markdown) => {
    expect(markdown).not.toMatch(/[\r\0]/);
    const blocks = [...markdown.matchAll(/(?<=^|\n)(`{3,})\w+\n(.*?\n)\1`*(?=\n|$)/gs)];
    const [shown = "", command] = blocks.map((match) => match[2]);
    return `${command ?? shellWrite("exact", shown)}\ncat exact; printf '<end>'\n`;
  });
  const { stdout } = execaSync("sh", { input: `printf '<end>'\n${input.join("")}`, cwd: scratchFolder() });
  expect(stdout.split("<end>").slice(1, -1)).toEqual(programs);
});

test.skipIf(!which.sync("ruby", { nothrow: true }))("any program survives a Ruby string", () => {
  const input = `[${encoded("ruby").join(",\n")}].each { |text| puts text.unpack1("H*") }`;
  expect(execaSync("ruby", { input, ...exactly }).stdout).toBe(hex);
});

test.skipIf(!which.sync("rustc", { nothrow: true }))("any program survives a Rust string", () => {
  const cwd = scratchFolder();
  const loop = `for text in [${encoded("rust").join(",\n")}] { for b in text.bytes() { print!("{:02x}", b) } println!() }`;
  writeFileSync(join(cwd, "main.rs"), `fn main() { ${loop} }`);
  execaSync("rustc", ["main.rs"], { cwd });
  expect(execaSync(join(cwd, "main"), exactly).stdout).toBe(hex);
});

test("names become file names, and a misspelt placeholder is refused", () => {
  expect(["no-null", "RedundantSelf", "YAMLFileRead"].map(ENCODINGS.snake)).toEqual([
    "no_null",
    "redundant_self",
    "yaml_file_read",
  ]);
  expect(() => fillEncoded("{program|jss}", { program: "" })).toThrow("the encodings are js");
  expect(() => fillEncoded("{programme|js}", { program: "" })).toThrow("the facts are program");
});

test.each([...loadSpecs([]), undefined].map((spec) => [spec?.id ?? "general", spec] as const))(
  "the %s form has the facts, an open part, and a mark on a model's text",
  (_, spec) => {
    const advisory = { draft: { text: "A guess.", model: "m" }, newest: { version: "9.9", hasBug: true } };
    const finding = sample({ source: "model", advisory });
    const form = formOf(finding, spec, ["FURB101"]);
    const fields = form.fields.map(({ text }) => text).join("\n");
    expect(fields.split("f.write(")).toHaveLength(2);
    for (const fact of [finding.summary, "`FURB101`", "'b\\n'", "0.16.9", "9.9 still has it", "model-written"])
      expect(fields).toContain(fact);
    expect(fields).not.toContain("A guess.");
    expect(form.fixture.text).toContain("f.readlines()");
    const markdown = renderForm(finding, form);
    expect(markdown).toMatch(/Model-written by `m`.*A guess.*Not searched.*TO WRITE: /s);
    expect(markdown).not.toMatch(/\{\w+(\|\w+)?\}/);
    expect(markdown).not.toMatch(/likely|Ordinary code|receiver|\.tool\//);
    expect(form.title).toContain(finding.title);
  },
);

const formFor = (tool: string, fields: Partial<Finding> = {}) => formOf(sample(fields), specNamed(tool));
const fieldOf = ({ fields }: Form, label: string) => fields.find((field) => field.label === label);

test("a model's program is quoted", () => {
  expect(fieldOf(formFor("ruff", { source: "model" }), "Summary")?.text).toMatch(
    /model-written.*\n> ```python\n> with/s,
  );
});

test("a field that the form renders as code has no fences of ours", () => {
  const form = formFor("typescript-eslint", {
    reproduction: { ...sample().reproduction, files: { "tsconfig.json": "{}\n" } },
  });
  expect(fieldOf(form, "Repro Code")?.text).toBe(sample().program);
  expect(fieldOf(form, "tsconfig")?.text).toBe("{}\n");
});

test("the reporter is asked for a playground link only where there is none", () => {
  expect(fieldOf(formFor("biome"), "Playground link")).toMatchObject({
    text: expect.stringMatching(/^https:/),
    open: null,
  });
  expect(fieldOf(formFor("biome", { options: "{}" }), "Playground link")?.open).toContain("paste its link");
});

test("oxlint's fixture gives a config only to a rule that has options", () => {
  expect(formFor("oxlint").fixture.text).toContain("    None,\n");
  expect(formFor("oxlint", { options: '["a"]' }).fixture.text).toContain('Some(serde_json::json!(["a"])),');
});

test.each([
  ["FURB129", "refurb"],
  ["F401", "pyflakes"],
  ["PLR1736", "pylint"],
  ["C416", "flake8_comprehensions"],
  ["RUF005", "ruff"],
])("the fixture of %s goes in %s", (rule, folder) => {
  expect(formFor("ruff", { rule }).fixture.path).toContain(`/fixtures/${folder}/${rule}_`);
});

test.each([
  ["env PYTHONPATH=.tool .tool/bin/acme a.py", "acme a.py"],
  ["/home/me/target/debug/ruff check", "ruff check"],
  ["../node_modules/.bin/esbuild main.ts", "npx esbuild main.ts"],
  ["./main", "./main"],
])("a maintainer runs %s as %s", (command, usual) => {
  expect(usualCommand(command.split(" "))).toBe(usual);
});

test("a form's commands show the bug, with the linter on PATH", async () => {
  const { linter } = await subjectFor("FURB129", "ruff@0.16.9");
  const { bin } = await installTool(linter.tool, linter.spec.install, host.note);
  const text = fieldOf(formFor("ruff"), "Summary")?.text ?? "";
  const [program, input] = [...text.matchAll(/```\w+\n(.*?)```/gs)].map((match) => match[1]);
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "main.py"), program ?? "");
  const { stdout } = execaSync("sh", { input, cwd, env: { PATH: `${dirname(bin)}:${process.env.PATH}` } });
  expect(stdout).toMatch(/^''\n''\n.*'b\\n'$/s);
});

test("a sheet names a sibling that was found after it, and so does the form", async () => {
  const home = freshHome();
  const others = [found({ id: "5b", rule: "FURB101" }), found({ id: "6c", rule: "FURB103", group: "other" })];
  await withStore((store) => [started(), found(), ...others].forEach(keeper(store)));
  expect(readFileSync(join(home, "sheets", sample().id, "evidence.md"), "utf8")).toContain("in:** `FURB101`\n");
  expect((await fixhunt("report", "3fa9")).stdout).toContain("happen with `FURB101`.");
});

test("a spec that extends another does not take its project's form", () => {
  const file = fileWith("mine.json", JSON.stringify({ id: "mine", extends: "eslint", version: "1", rulePattern: "x" }));
  expect(formOf(sample(), loadSpecs([file]).at(-1)).title).toMatch(/^FURB129/);
});

test("`report` prints no control character, and saves the exact fixture beside the sheet", async () => {
  const home = freshHome();
  const program = "print('\x1b[2J')\r\npass";
  await storeHunt({ program });
  const { stdout, exitCode } = await fixhunt("report", "3fa9");
  const saved = (name: string) => readFileSync(join(home, "sheets", sample().id, name), "utf8");
  expect(exitCode).toBe(0);
  expect(stdout).not.toContain("\x1b");
  expect(saved("report.md")).toBe(`${stdout}\n`);
  expect(saved("regression.py")).toBe(program);
  expect(saved("evidence.md")).toContain(`fixhunt report ${sample().id}`);
});

test("the ESLint fixture fails on the release with the bug, and passes once the fix is withdrawn", async () => {
  freshHome();
  const tool = "eslint@9.0.0";
  const file = fileWith("main.mjs", 'const __proto__ = { a: `"` };\r\nconsole.log({ __proto__: __proto__ }.a);');
  const { findings } = await fixhuntJson("check", "object-shorthand", file, "--tool", tool);
  const { fixture } = await fixhuntJson("report", findings[0].id);
  const { sandbox, linter } = await subjectFor("object-shorthand", tool);
  const { modules, mounts } = await installTool(linter.tool, linter.spec.install, host.note);
  const image = await sandbox.prepare({ mounts: [...mounts, dirname(process.execPath)] });
  const lib = (path: string) => `require(${JSON.stringify(`${modules}/eslint/lib/${path}`)})`;
  const runWith = (rule: string) =>
    sandbox.run(image, {
      argv: [process.execPath, fixture.path],
      files: {
        [fixture.path]: fixture.text,
        "lib/rule-tester/rule-tester.js": `module.exports = ${lib("rule-tester/rule-tester")};`,
        "lib/rules/object-shorthand.js": `const rule = ${lib("rules/object-shorthand")}; module.exports = ${rule};`,
      },
      limits: { seconds: 60, memoryBytes: 2 ** 31 },
    });
  const mended = `{ ...rule, create: (context) => rule.create(Object.create(context, {
    report: { value: (problem) => context.report({ ...problem, fix: null }) } })) }`;
  expect(`${(await runWith("rule")).stderr}`).toContain("Expected no autofixes");
  expect((await runWith(mended)).status).toBe(0);
});
