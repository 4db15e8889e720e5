import { expect, test } from "vitest";
import { loadProjectSpec } from "../../src/language/project.js";
import { testSwitchesOf } from "../../src/scan/project/detect.js";
import { Repository } from "../../src/scan/project/repository.js";
import { chooseTestCommand } from "../../src/scan/testing/runners/command.js";
import { readTap } from "../../src/scan/testing/runners/tap.js";
import { Suite } from "../../src/scan/testing/suite.js";
import { scratchFolder } from "../report/scratch.js";
import { projectWith, scanOf } from "../support/projects.js";
import { host } from "../support/subjects.js";

async function commandFor(scripts: Record<string, string>, given?: string) {
  const root = projectWith({ "package.json": JSON.stringify({ scripts }) });
  const repository = await Repository.open(root, undefined, scratchFolder(), host);
  return chooseTestCommand(repository, "javascript", given ? { value: given, from: "--run" } : undefined).text;
}

const LIKE_QS = {
  pretest: "npm run --silent readme && npm run --silent lint",
  test: "npm run tests-only",
  "tests-only": "nyc tape 'test/**/*.js'",
  posttest: "npx npm@'>=10.2' audit --production",
};

test.each([
  [LIKE_QS, "tape 'test/**/*.js'"],
  [{ test: "xo && c8 -r html --check-coverage node --test && tsd" }, "node --test"],
  [{ test: "nyc --reporter text npm run unit && nyc report", unit: "mocha" }, "mocha"],
  [{ test: "nyc --require ts-node/register mocha a.ts" }, "nyc --require ts-node/register mocha a.ts"],
  [{ test: "nyc mocha --require should" }, "mocha --require should"],
  [{ test: "npm run types && npm run unit -- --ci", types: "tsc -p . --noEmit", unit: "jest" }, "jest --ci"],
  [{ pretest: "eslint . && npm run build", build: "tsc", test: "mocha dist" }, "tsc && mocha dist"],
  [
    {
      test: "run-s -n clean test:*",
      clean: "rm -rf a",
      "test:style": "eslint .",
      "test:unit": "mocha",
      "test:a:b": "jest",
    },
    "rm -rf a && mocha",
  ],
  [{ test: "run-p --max-parallel 2 unit", unit: "mocha" }, "run-p --max-parallel 2 unit"],
  [{ test: "cross-env A=1 yarn jest && B=2 yarn unit", unit: "mocha" }, "cross-env A=1 jest && B=2 mocha"],
  [{ test: "A=1 npm run unit", unit: "tsc && mocha" }, "A=1 npm run unit"],
  [{ test: "SUITE=unit npm run m", m: "mocha test/$SUITE" }, "SUITE=unit npm run m"],
  [{ test: "run-s a b", a: "cd a && jest", b: "cd b && jest" }, "(cd a && jest) && (cd b && jest)"],
  [{ test: "npm run a && jest", a: "export A=1 && mocha" }, "( export A=1 && mocha ) && jest"],
  [{ test: "npm test --workspaces" }, "npm test --workspaces"],
])("the test script of %j is %s", async (scripts, command) => {
  expect(await commandFor(scripts)).toBe(command);
  expect(await commandFor(scripts, "npm test")).toBe(command);
});

test.each([{}, { test: "eslint ." }, { test: 'echo "Error: no test specified" && exit 1' }])(
  "%j has no tests",
  async (scripts) => {
    await expect(commandFor(scripts)).rejects.toThrow(/Found no tests.*--run/);
  },
);

const [CORE, APP] = ["(cd packages/core && vitest run)", "(cd packages/app && jest)"];

test.each([
  [{}, `${CORE} && ${APP}`],
  [{ test: "npm test --workspaces --if-present" }, `${CORE} && ${APP}`],
  [{ test: "npm run test -w packages/app" }, APP],
  [{ test: "yarn workspaces foreach -Apt run test" }, `${CORE} && ${APP}`],
  [{ test: "yarn workspace @a/core test" }, CORE],
  [{ test: "lerna run test --stream" }, `${CORE} && ${APP}`],
  [{ test: "pnpm --filter '!@a/core' test" }, APP],
  [
    { pretest: 'pnpm --filter "@a/*" run build', test: "pnpm -r test" },
    `(cd packages/core && tsc) && ${CORE} && ${APP}`,
  ],
  [{ test: "turbo run test --parallel" }, `${CORE} && (cd packages/core && tsc) && ${APP}`],
  [{ test: "turbo test --filter=@a/core" }, CORE],
  [{ test: "turbo run test --affected" }, "turbo run test --affected"],
  [{ test: "pnpm --filter @a/app... test" }, "pnpm --filter @a/app... test"],
])("the tests of a workspace with %j are %s", async (scripts, command) => {
  const root = projectWith({
    "package.json": JSON.stringify({ scripts }),
    "turbo.json": '{\n  // Builds first.\n  "tasks": { "test": { "dependsOn": ["^build"] }, "build": {}, }\n}',
    "pnpm-workspace.yaml": "packages: ['packages/*', '!packages/old']",
    "packages/app/package.json": JSON.stringify({
      name: "@a/app",
      dependencies: { "@a/core": "*" },
      scripts: { test: "pnpm exec jest" },
    }),
    "packages/core/package.json": JSON.stringify({ name: "@a/core", scripts: { build: "tsc", test: "vitest run" } }),
    "packages/old/package.json": JSON.stringify({ scripts: { test: "mocha" } }),
  });
  const repository = await Repository.open(root, undefined, scratchFolder(), host);
  expect(chooseTestCommand(repository, "javascript", undefined).text).toBe(command);
});

test.each([
  [{ main: "index.js" }, "(cd core && jest) && mocha"],
  [{ private: true }, "mocha"],
])("the tests of a workspace whose root is %j are %s", async (fields, command) => {
  const root = projectWith({
    "package.json": JSON.stringify({ ...fields, workspaces: ["core"], scripts: { test: "mocha" } }),
    "core/package.json": JSON.stringify({ scripts: { test: "jest" } }),
  });
  const repository = await Repository.open(root, undefined, scratchFolder(), host);
  expect(chooseTestCommand(repository, "javascript", undefined).text).toBe(command);
});

test("Lerna's own list names the packages of a workspace, whose output is shown without our marks", async () => {
  const root = projectWith({
    "package.json": JSON.stringify({ scripts: { test: "lerna run test" } }),
    "lerna.json": '// Ours.\n{ "packages": ["core"], }',
    "core/package.json": JSON.stringify({ scripts: { test: "jest" } }),
    "core/index.js": "",
  });
  await expect(scanOf(root)).rejects.toThrow(/\(cd core && jest\).*jest: .*not found$/s);
});

test("scripts that call each other without end are refused", async () => {
  const scripts = Object.fromEntries(Array.from({ length: 100 }, (_, index) => [`s${index}`, "run-s *"]));
  await expect(commandFor({ ...scripts, test: "run-s *" })).rejects.toThrow(/calls too many others.*--run/);
});

test.each([
  ['{ "tasks": { "test": { "dependsOn": ["//#codegen"] } } }', "turbo run test"],
  [`${"\n".repeat(200_000)}{ "tasks": { "test": {} } }`, "(cd 'café' && jest)"],
])("a call of turbo is written out only as far as turbo.json is understood (%#)", async (turbo, command) => {
  const root = projectWith({
    "package.json": JSON.stringify({ workspaces: ["café"], scripts: { test: "turbo run test" } }),
    "café/package.json": JSON.stringify({ scripts: { test: "jest" } }),
    "turbo.json": turbo,
  });
  const repository = await Repository.open(root, undefined, scratchFolder(), host);
  expect(chooseTestCommand(repository, "javascript", undefined).text).toBe(command);
});

test("only the CMake options that turn a project's own tests on are set", async () => {
  const names = ["FOO_TESTS", "FOO_BUILD_TESTS", "DISABLE_TESTS", "FOO_NO_BUILD_TESTS", "CUDA_TESTS", "WITH_TESTING"];
  const options = names.map((name) => `option(${name} "About." OFF)\n`).join("");
  const root = projectWith({ "CMakeLists.txt": `project(Foo)\n${options}` });
  const repository = await Repository.open(root, undefined, scratchFolder(), host);
  expect(testSwitchesOf(repository, loadProjectSpec("cpp")).join(" ")).toBe(
    "-DFOO_TESTS=ON -DFOO_BUILD_TESTS=ON -DWITH_TESTING=ON",
  );
});

test("a TAP diagnostic may be plain text", () => {
  expect(readTap("TAP version 13\nnot ok 1 a\n  ---\n  some text\n  ...\n1..1\n").results).toMatchObject([
    { outcome: "failed", error: "message: some text" },
  ]);
});

test("a choice of tests must fit a command line in all of a workspace's steps together", async () => {
  const steps = Array.from({ length: 10 }, (_, index) => `(cd p${index} && jest)`).join(" && ");
  const repository = await Repository.open(projectWith({ "a.js": "" }), undefined, scratchFolder(), host);
  const tests = chooseTestCommand(repository, "javascript", { value: steps, from: "--run" });
  const suite = new Suite({ place: { root: "/project" } }, tests, host.signal);
  expect([1000, 14_000].map((length) => suite.fits({ names: ["a".repeat(length)] }))).toEqual([true, false]);
});
