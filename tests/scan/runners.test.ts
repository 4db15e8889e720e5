import { expect, test } from "vitest";
import { Repository } from "../../src/scan/repository.js";
import { chooseTestCommand } from "../../src/scan/runners/command.js";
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
    "lerna.json": JSON.stringify({ packages: ["core"] }),
    "core/package.json": JSON.stringify({ scripts: { test: "jest" } }),
    "core/index.js": "",
  });
  await expect(scanOf(root)).rejects.toThrow(/\(cd core && jest\).*jest: .*not found$/s);
});
