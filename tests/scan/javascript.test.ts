import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadSpecs } from "../../src/linter/specs.js";
import { detectLinter, detectVersion } from "../../src/scan/project/detect.js";
import { openWorkspace } from "../../src/scan/project/open.js";
import { Repository } from "../../src/scan/project/repository.js";
import { Referee } from "../../src/scan/testing/referee.js";
import { chooseTestCommand } from "../../src/scan/testing/runners/command.js";
import { Suite } from "../../src/scan/testing/suite.js";
import { scratchFolder } from "../report/scratch.js";
import { projectWith, scanOf } from "../support/projects.js";
import { host } from "../support/subjects.js";

const SOURCE = "exports.f = (a) => {\n  if (a) return 1;\n\n  let b = a == null;\n\n  return b;\n};\n";
const PROJECT = {
  "package.json": JSON.stringify({ scripts: { test: "node a.test.js" } }),
  "a.test.js": 'require("node:test")("f", () => require("node:assert").equal(require("./lib/a, é.js").f(), true));\n',
  "lib/a, é.js": SOURCE,
  "lib/exempt.js": "if (process.argv) console.log(1);\n",
  "lib/ignored.js": SOURCE,
  "node_modules/broken/index.js": "not JavaScript at all",
};

/** Each enables a harmless rule except in one file, and a rule that breaks the test only with the options given. */
const LINTERS = [
  {
    tool: "oxlint",
    file: ".oxlintrc.json",
    config: `{ // with a comment
      "ignorePatterns": ["lib/ignored.js"],
      "rules": { "curly": "warn", "no-eq-null": "warn", "unicorn/no-null": "off", },
      "overrides": [{ "files": ["lib/exempt.js"], "rules": { "curly": "off" } }] }`,
    rules: { harmless: "eslint/curly", guilty: "eslint/no-eq-null", off: "eslint/prefer-const" },
  },
  {
    tool: "biome",
    file: "biome.json",
    config: JSON.stringify({
      files: { includes: ["**", "!lib/ignored.js"] },
      linter: {
        rules: {
          style: { useBlockStatements: "warn", useConst: "off" },
          suspicious: { noDoubleEquals: { level: "warn", options: { ignoreNull: false } } },
        },
      },
      overrides: [{ includes: ["lib/exempt.js"], linter: { rules: { style: { useBlockStatements: "off" } } } }],
    }),
    rules: { harmless: "style/useBlockStatements", guilty: "suspicious/noDoubleEquals", off: "style/useConst" },
  },
  {
    tool: "eslint",
    file: "eslint.config.js",
    config: `module.exports = [
      { ignores: ["lib/ignored.js"] },
      { plugins: { own: require("eslint-plugin-own") }, rules: { curly: "warn", "own/strict": ["warn", "==="] } },
      { files: ["lib/exempt.js"], rules: { curly: "off" } }];`,
    rules: { harmless: "curly", guilty: "own/strict", off: "prefer-const" },
  },
];
const PLUGIN = `exports.rules = { strict: { meta: { fixable: "code", schema: false }, create: (context) => ({
  "BinaryExpression[operator='==']": (node) => context.report({ node, message: "Loose.",
    fix: (fixer) => fixer.replaceText(context.sourceCode.getTokenAfter(node.left), context.options[0]) }) }) } };`;

const changesOf = ({ hunks }) => hunks.map(({ file, line, rules, label }) => `${file}:${line} ${rules} ${label}`);

describe.each(LINTERS)("$tool", ({ tool, file, config, rules }) => {
  const configured = { ...PROJECT, [file]: config, "node_modules/eslint-plugin-own/index.js": PLUGIN };

  test("follows the project's rules, options, exemptions and ignores", async () => {
    const root = projectWith(configured);
    const report = await scanOf(root, { unsafe: true });
    expect(report).toMatchObject({ tool: { id: tool }, findings: [{ rules: [rules.guilty] }], unjudged: null });
    expect(changesOf(report)).toEqual([`lib/a, é.js:2 ${rules.harmless} executed`]);
    expect(readFileSync(join(root, file), "utf8")).toBe(config);
  });

  test("applies only a named rule, though the project has it off", async () => {
    const report = await scanOf(projectWith(configured), { rules: [rules.off], unsafe: true });
    expect(changesOf(report)).toEqual([`lib/a, é.js:4 ${rules.off} executed`]);
  });

  test("takes all rules in a project without a config", async () => {
    const root = projectWith({
      "package.json": PROJECT["package.json"],
      "a.test.js": 'require("node:assert").ok(require("./a.js").f());\n',
      "a.js": "let value = 1;\n\nexports.f = () => value;\n",
    });
    expect((await scanOf(root, { tool, rules: ["ALL"] })).patches.verified).toContain("+const value");
  });

  test("reads no installed package", async () => {
    const root = projectWith({ "a.js": "", "node_modules/a/index.js": PROJECT["node_modules/broken/index.js"] });
    expect(await scanOf(root, { tool, rules: [rules.off], run: "echo same" })).toMatchObject({ hunks: [] });
  });

  test("refuses a broken config", async () => {
    await expect(scanOf(projectWith({ ...PROJECT, [file]: "{ ]" }))).rejects.toThrow(/could not lint the project/);
  });

  test("does not take code that it cannot read for clean", async () => {
    const root = projectWith({ "a.js": "let = = 1;\n" });
    await expect(scanOf(root, { tool, rules: [rules.off], run: "true" })).rejects.toThrow(/cannot read \S*a\.js/);
  });

  test("names a file that it cannot parse, beside the fixes in others", async () => {
    const root = projectWith({ ...PROJECT, "lib/broken.js": "let = = 1;\n" });
    const report = await scanOf(root, { tool, rules: [rules.off], unsafe: true });
    expect(report.unread).toMatchObject([{ file: "lib/broken.js" }]);
    expect(report.patches.verified).toContain("const b");
  });
});

test("tests load the fixed copy of a linked workspace package", async () => {
  const root = projectWith({
    "package.json": JSON.stringify({ workspaces: ["packages/*"], scripts: { test: "node --test" } }),
    "packages/near/index.js": SOURCE,
    "packages/far/index.js": SOURCE,
    "test/a.js":
      'for (const name of ["near", "far"]) require("node:test")(name, () => require("node:assert").ok(require(name).f() || name === "near"));\n',
  });
  mkdirSync(join(root, "node_modules"));
  symlinkSync("../packages/near", join(root, "node_modules/near"));
  symlinkSync(join(root, "packages/far"), join(root, "node_modules/far"));
  const report = await scanOf(root, { rules: ["eslint/no-eq-null"], unsafe: true });
  expect(report.findings).toMatchObject([{ hunks: [{ file: "packages/far/index.js" }] }]);
});

test.each([
  ["eslint", "9.1.0", "node_modules/eslint/package.json", '{ "name": "eslint", "version": "9.1.0" }'],
  ["eslint", "9.2.0", "package-lock.json", '{ "packages": { "node_modules/eslint": {\n "version": "9.2.0" } } }'],
  ["biome", "2.1.0", "pnpm-lock.yaml", "      '@biomejs/biome':\n        specifier: ^2.0.0\n        version: 2.1.0\n"],
  ["oxlint", "1.3.0", "yarn.lock", 'oxlint-tsgolint@^7:\n  version "7.0.0"\n\noxlint@^1.0.0:\n  version "1.3.0"\n'],
  ["oxlint", "1.4.0", "yarn.lock", '"oxlint@npm:^1.0.0":\n  version: 1.4.0\n'],
  ["oxlint", "1.5.0", "bun.lock", '"oxlint": ["oxlint@1.5.0", ""]'],
  [
    "unicorn",
    "60.0.0",
    "package.json",
    '{ "devDependencies": { "eslint": "9.0.0", "eslint-plugin-unicorn": "^60.0.0" } }',
  ],
  ["eslint", undefined, "package.json", '{ "devDependencies": { "eslint": "github:someone/eslint#9.0.0" } }'],
])("finds the version of %s, %s, in %s", async (id, version, file, text) => {
  const repository = await Repository.open(projectWith({ [file]: text }), undefined, scratchFolder(), host);
  expect(
    detectVersion(
      repository,
      loadSpecs([]).find((spec) => spec.id === id),
    )?.version,
  ).toBe(version);
});

test.each([
  ["oxlint", { "a.ts": "" }],
  ["eslint", { "a.js": "", ".eslintrc": "{}" }],
  [
    "eslint",
    { "a.js": "", "eslint.config.mjs": "", "package.json": '{ "devDependencies": { "@biomejs/biome": "2.0.0" } }' },
  ],
  ["clang-tidy", { "a.cpp": "" }],
])("chooses %s for %j", async (id, files) => {
  const repository = await Repository.open(projectWith(files), undefined, scratchFolder(), host);
  expect(detectLinter(repository, loadSpecs([])).spec.id).toBe(id);
});

test("a project's manifest says more about its language than the scripts of its documentation", async () => {
  const root = projectWith({ "CMakeLists.txt": "", "a.cpp": "", "docs/menu.js": "", "docs/search.js": "" });
  const repository = await Repository.open(root, undefined, scratchFolder(), host);
  expect(detectLinter(repository, loadSpecs([])).spec.id).toBe("clang-tidy");
});

test("a workspace is judged test by test in each package, though one already fails", async () => {
  const member = (name: string, test: string) => ({
    [`packages/${name}/package.json`]: JSON.stringify({ scripts: { test } }),
  });
  const root = projectWith({
    "package.json": JSON.stringify({ workspaces: ["packages/*"], scripts: { test: "yarn workspaces run test" } }),
    ...member("a", "exit 1"),
    ...member("b c", "node --test"),
    "packages/b c/a.test.js": PROJECT["a.test.js"],
    "packages/b c/lib/a, é.js": SOURCE,
    ...member("d", "node test.js"),
    "packages/d/test.js": 'process.exit(require("./d.js") === "utf-8" ? 0 : 1);\n',
    "packages/d/d.js": 'module.exports = "utf-8";\n',
  });
  const rules = ["eslint/no-eq-null", "unicorn/text-encoding-identifier-case"];
  const { findings, setAside } = await scanOf(root, { tool: "oxlint", rules, unsafe: true });
  expect(setAside.failing).toEqual(["packages/a: exit 1"]);
  expect(findings.map(({ changes }) => changes[0].test).sort()).toEqual([
    "'packages/b c': f",
    "packages/d: node test.js",
  ]);
});

test("only the package of a changed test is rerun, after the builds", async () => {
  const test = (name: string) =>
    `require("node:test")("${name}", () => require("node:assert").ok(require("../built.js")));\n`;
  const root = projectWith({ "lib.js": "module.exports = 1;\n", "a/a.test.js": test("a"), "b/b.test.js": test("b") });
  // A suite that ends at once is not worth narrowing.
  const value = "sleep 0.5 && cp lib.js built.js && (cd a && node --test) && (cd b && node --test)";
  const repository = await Repository.open(root, undefined, scratchFolder(), host);
  const tests = chooseTestCommand(repository, "javascript", { value, from: "--run" });
  const referee = await Referee.open(
    new Suite(await openWorkspace(repository, {}, host), tests, host.signal),
    () => {},
  );
  const trial = { files: new Map([["lib.js", "module.exports = 0;\n"]]) };
  const { only } = await referee.witnessesOf([{ test: "b: b", now: "fails", error: "" }], trial);
  const ran = [...(await referee.run(only)).tests.keys()];
  expect(ran).toEqual(["sleep 0.5", "cp lib.js built.js", "b: b"]);
});

test("a break is not reduced to half of a harmless move, and its witness is a test and not its suite", async () => {
  const root = projectWith({
    "lib.js": `let n = 0;
exports.harmless = {
  z: 1,
  a: 2,
  b: 3,
};
exports.counted = { second: n++, first: n++ };
`,
    "a.test.js": `const { describe, it } = require("node:test"), { deepEqual } = require("node:assert");
describe("lib", () => {
  it("values", () => deepEqual(require("./lib.js"), { harmless: { a: 2, b: 3, z: 1 }, counted: { first: 1, second: 0 } }));
});`,
  });
  const { findings } = await scanOf(root, { rules: ["eslint/sort-keys"], run: "node --test" });
  expect(findings).toMatchObject([{ hunks: [{ line: 7 }], changes: [{ test: "lib > values" }] }]);
});

test("a cache among the installed packages is empty and writable", async () => {
  const root = projectWith({ ...PROJECT, "node_modules/.vite-temp/stale": "" });
  const run = "cd node_modules/.vite-temp && test ! -e stale && touch new";
  expect(
    (await scanOf(root, { tool: "oxlint", rules: ["eslint/no-debugger"], unsafe: true, run })).setAside.failing,
  ).toEqual([]);
});

describe("tests that cannot run", () => {
  const rules = ["eslint/prefer-exponentiation-operator"];
  const ONE = "module.exports = Math.pow(1, process.pid);\n";
  const passing = (lib: string) =>
    `require("node:test")("one", () => require("node:assert").equal(require("${lib}"), 1));\n`;
  const BROKEN = 'require("./lib.js"); require("../a/only-loaded.js"); require("not-installed");\n';
  const workspace = (test: string, files = {}) =>
    projectWith({
      "package.json": JSON.stringify({ workspaces: ["a", "b c"] }),
      "a/package.json": JSON.stringify({ scripts: { test: "node --test" } }),
      "a/a.test.js": passing("./lib.js"),
      "a/lib.js": ONE,
      "a/only-loaded.js": ONE,
      "b c/package.json": JSON.stringify({ scripts: { test } }),
      "b c/b.test.js": BROKEN,
      "b c/lib.js": ONE,
      ...files,
    });

  test.each([
    ["a runner that does not start", "node b.test.js", {}],
    [
      "the second of two runners",
      "node --test c.test.js && node --test b.test.js",
      { "b c/c.test.js": passing("./lib.js") },
    ],
    ["one file that does not load", "node --test", { "b c/c.test.js": passing("./lib.js") }],
  ])("vouch for nothing that they load, and leave their package unjudged: %s", async (_, script, files) => {
    const { hunks, unjudged } = await scanOf(workspace(script, files), { rules });
    expect(hunks.filter(({ verified }) => verified).map(({ file }) => file)).toEqual(["a/lib.js"]);
    expect(unjudged).toEqual({ rules, reason: expect.stringMatching(/could not run.*'b c': [^&]*--setup/) });
  });

  test("are a broken set-up where there are no others", async () => {
    const root = projectWith({ "b.test.js": 'require("not-installed");\n', "lib.js": ONE });
    await expect(scanOf(root, { rules, run: "node --test" })).rejects.toThrow(/could not start.*not-installed/s);
  });

  test("are only set aside where other packages' tests ran every fix", async () => {
    const root = workspace("node b.test.js", { "a/only-loaded.js": "", "b c/lib.js": "" });
    expect(await scanOf(root, { rules })).toMatchObject({ unjudged: null, hunks: [{ verified: true }] });
  });

  test.each(["node --test a.test.js && node --test b.test.js", "node --test a.test.js && node b.test.js"])(
    "are noticed in %s",
    async (run) => {
      const root = projectWith({ "a.test.js": passing("./lib.js"), "b.test.js": BROKEN, "lib.js": ONE });
      expect(await scanOf(root, { rules, run })).toMatchObject({ unjudged: { rules }, patches: { verified: null } });
    },
  );
});

test("a fix that another overlaps is still tested, and a run that dies at no fixed point still convicts it", async () => {
  const report = await scanOf(
    projectWith({
      ".oxlintrc.json": JSON.stringify({ rules: { "no-var": "warn", "unicorn/prefer-code-point": "warn" } }),
      "lib.js": "exports.unit = (text) => {\n  var unit = text.charCodeAt(0);\n  return unit;\n};\n",
      "a.test.js": `const last = require("./lib.js").unit("😀") < 0x10000 ? 1000 : Math.min(999, (Date.now() - ${Date.now()}) / 20);
console.log("TAP version 13");
for (let number = 1; number <= last; number++) console.log("ok", number, "test", number);
process.exitCode = Number(last < 1000);`,
    }),
    { unsafe: true, run: "node a.test.js" },
  );
  expect([report.findings.map(({ rules }) => rules), report.unjudged]).toEqual([[["unicorn/prefer-code-point"]], null]);
});
