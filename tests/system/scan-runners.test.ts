import { existsSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import { describe, expect, test } from "vitest";
import { withScratch } from "../../src/core/scratch.js";
import { openWorkspace } from "../../src/scan/project/open.js";
import { Repository } from "../../src/scan/project/repository.js";
import { chooseTestCommand } from "../../src/scan/testing/runners/command.js";
import { Suite } from "../../src/scan/testing/suite.js";
import { projectWith, scanOf } from "../support/projects.js";
import { host } from "../support/subjects.js";
import { addNodeModules } from "./runners/packages.js";

function projectWithPackages(files: Record<string, string>): string {
  const root = projectWith(files);
  addNodeModules(root);
  return root;
}

async function withSuite(root: string, work: (suite: Suite) => Promise<void>, run?: string): Promise<void> {
  await withScratch(async (scratch) => {
    const repository = await Repository.open(root, undefined, scratch, host);
    const workspace = await openWorkspace(repository, {}, host);
    await work(
      new Suite(
        workspace,
        chooseTestCommand(repository, workspace.language.id, run ? { value: run, from: "--run" } : undefined),
        host.signal,
      ),
    );
  });
}

const named = ({ tests }, outcome: string) =>
  [...tests.values()].filter((result) => result.outcome === outcome).map(({ name }) => name.replace(/^group > /, ""));

const SOURCE = "const one = () => 1.0;\n\nconst unused = () => 2.0;\n\nconst two = () => 2;\n";
const COMMONJS = `${SOURCE}module.exports = { one, two, unused };\n`;
const MODULE = `${SOURCE}export { one, two, unused };\n`;
const CASES = `describe("group", () => {
  it("one (a+b)", () => { console.log(Math.random()); assert.equal(lib.one(), 1); });
  it("two", () => assert.equal(lib.two(), 2));
  it.skip("later", () => {});
});`;
const requiring = 'const assert = require("node:assert"), lib = require("../lib.js");';
const importing = (file: string) => `import assert from "node:assert"; import * as lib from "../${file}";`;

const RUNNERS = [
  {
    script: "vitest --coverage",
    file: "lib.ts",
    source: MODULE,
    tests: `import { describe, it } from "vitest"; ${importing("lib.ts")} ${CASES}`,
  },
  { script: "jest --coverage --bail", file: "lib.js", source: COMMONJS, tests: requiring + CASES },
  { script: "c8 --100 mocha -R dot --bail", file: "lib.mjs", source: MODULE, tests: importing("lib.mjs") + CASES },
  {
    script: "tsx --test test/*.ts",
    file: "lib.ts",
    source: MODULE,
    tests: `import { describe, it } from "node:test"; ${importing("lib.ts")} ${CASES}`,
  },
  {
    script: "tape 'test/*.js' | tap-spec",
    file: "lib.js",
    source: COMMONJS,
    tests: `${requiring} const test = require("tape");
      test("first", (t) => { t.equal(lib.one(), 1, "one (a+b)"); t.skip("later"); t.end(); });
      test("second", (t) => { t.equal(lib.two(), 2, "two"); t.end(); });`,
  },
];

describe.each(RUNNERS)("$script", ({ script, file, source, tests }) => {
  const project = () =>
    projectWithPackages({
      "package.json": JSON.stringify({ scripts: { pretest: "eslint .", test: script, posttest: "npm audit" } }),
      [file]: source,
      [`test/a.test.${file.split(".")[1]}`]: tests,
    });
  const changed = (to: string) => ({ files: new Map([[file, source.replace("() => 2;", to)]]) });

  test("reports test by test, selects by name, and loses the tests that a crash cuts off", () =>
    withSuite(project(), async (suite) => {
      const failing = await suite.run(changed("() => 3;"), 60);
      expect(named(failing, "passed")).toEqual(["one (a+b)"]);
      expect(named(failing, "skipped")).toEqual(["later"]);
      const failure = [...failing.tests.values()].find(({ outcome }) => outcome === "failed");
      expect(failure).toMatchObject({ name: expect.stringMatching(/two$/), error: expect.stringContaining("3") });

      const crash = script.startsWith("tape") ? "() => missing;" : "missing;";
      const crashed = await suite.run(changed(crash), 60);
      expect(crashed.tests.has(failure.id)).toBe(false);
      expect(crashed.output).toContain("missing is not defined");

      if (!suite.canSelect) return expect(named(crashed, "passed")).toEqual(["one (a+b)"]);
      const passed = [...failing.tests.values()].find(({ outcome }) => outcome === "passed");
      const selected = await suite.run({ ...changed("() => 3;"), names: [passed.name] }, 60);
      expect(selected.tests.get(passed.id)?.outcome).toBe("passed");
      expect(named(selected, "failed")).toEqual([]);
    }));

  test("tells tests that cannot run from tests that fail", () =>
    withSuite(project(), async (suite) => {
      const unstartedWith = async (text: string) =>
        [...(await suite.run(changed(text), 60)).tests.values()].filter(({ isUnstarted }) => isUnstarted);
      expect(await unstartedWith("() => 3;")).toEqual([]);
      // mocha loads every file first, and then reports no test at all.
      const crash = script.startsWith("tape") ? "() => missing;" : "missing;";
      expect(await unstartedWith(crash)).toHaveLength(script.includes("mocha") ? 0 : 1);
    }));

  test("labels what the tests run", async () => {
    const { hunks, setAside } = await scanOf(project(), { rules: ["unicorn/no-zero-fractions"] });
    expect(hunks.map(({ line, label }) => `${line} ${label}`)).toEqual(["1 executed", "3 same-code"]);
    expect(setAside).toEqual({ failing: [], flaky: [] });
  });
});

test.each(["6.8.0", "7.32.0"])("a project that pins ESLint %s is scanned with its .eslintrc", async (version) => {
  const root = projectWith({
    "package.json": JSON.stringify({ scripts: { test: "node test.js" }, devDependencies: { eslint: version } }),
    ".eslintrc": JSON.stringify({ rules: { "no-floating-decimal": "error" } }),
    "lib.js": "module.exports = .5;\n",
    "test.js": 'console.log(require("./lib.js"));\n',
  });
  expect(await scanOf(root)).toMatchObject({ tool: { version }, hunks: [{ added: ["module.exports = 0.5;\n"] }] });
});

describe("C++", () => {
  const CMAKE = {
    "CMakeLists.txt": `cmake_minimum_required(VERSION 3.21)
      project(tiny CXX)
      enable_testing()
      add_executable(check src/a.cpp tests/check.cpp)
      add_test(NAME none COMMAND check)
      add_test(NAME "size(a+b)" COMMAND check size)`,
    ".clang-tidy":
      'Checks: "-*,modernize-use-nullptr,bugprone-macro-parentheses"\nWarningsAsErrors: "*"\nHeaderFilterRegex: ".*"\n',
    "src/a.h": "#pragma once\ninline int *none() { return 0; }\nint size();\n",
    "src/a.cpp": '#include "a.h"\n#define SUM 1 + 2\nint size() { return SUM * 2; }\n',
    "tests/check.cpp": `#include "../src/a.h"
      extern "C" int printf(const char *, ...);
      int main(int count, char **) { printf("size is %d", size()); return count > 1 ? size() != 5 : none() != 0; }`,
  };
  const RUN = "g++ src/a.cpp tests/check.cpp -o build/check && ctest --test-dir build";
  function configured(): string {
    const root = projectWith(CMAKE, "a project");
    execaSync("cmake", ["-S", root, "-B", join(root, "build"), "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"]);
    return root;
  }

  test("clang-tidy's breaking check is found, and a shared header is fixed once", async () => {
    const report = await scanOf(configured(), { run: RUN });
    expect(report.findings).toMatchObject([{ rules: ["bugprone-macro-parentheses"] }]);
    expect(JSON.stringify(report.findings)).toContain("size is 6");
    expect(report.hunks).toMatchObject([
      { file: "src/a.h", added: ["inline int *none() { return nullptr; }\n"] },
      { file: "tests/check.cpp" },
    ]);
  });

  test("ctest selects by name, and its tests vanish when the build fails", () =>
    withSuite(
      configured(),
      async (suite) => {
        expect([...(await suite.run({ names: ["size(a+b)"] }, 60)).tests.keys()]).toEqual(["size(a+b)"]);
        const { tests, firstError } = await suite.run({ files: new Map([["src/a.cpp", "#warning\n#error"]]) }, 60);
        expect(tests.size).toBe(0);
        expect(firstError).toMatch(/^src\/a.cpp:2:2: error.*\n +2 \| #error/);
      },
      RUN,
    ));

  test("a CMake project is built and tested with no options", () =>
    withSuite(configured(), async (suite) => {
      const run = await suite.run({}, 60);
      expect(named(run, "passed"), run.output).toEqual(["none", "size(a+b)"]);
    }));

  test("a CMake project with no build folder and no .clang-tidy is scanned, with its test program", async () => {
    const root = projectWith({
      "CMakeLists.txt": CMAKE["CMakeLists.txt"].replace("tests/check.cpp", "sumtest.cpp"),
      "src/a.cpp": "#define SUM 1 + 2\nint size() { return SUM; }\n",
      "sumtest.cpp": "#define THREE 2 + 1\nint size();\nint main() { return size() != THREE; }\n",
    });
    const report = await scanOf(root);
    expect(report.hunks).toMatchObject([
      { file: "src/a.cpp", rules: ["bugprone-macro-parentheses"] },
      { file: "sumtest.cpp" },
    ]);
    expect(existsSync(join(root, "build"))).toBe(false);
  });

  test("a header-only library is scanned through the tests that an option turns on", async () => {
    const root = projectWith({
      "CMakeLists.txt": `cmake_minimum_required(VERSION 3.21)
        project(tiny CXX)
        option(TINY_BUILD_TESTS "Build the tests" OFF)
        option(TINY_BUILD_FUZZ_TESTS "Needs a fuzzer" OFF)
        if(TINY_BUILD_FUZZ_TESTS)
          find_package(NoSuchFuzzer REQUIRED)
        endif()
        if(TINY_BUILD_TESTS)
          enable_testing()
          add_executable(check tests/check.cpp)
          add_test(NAME size COMMAND check)
        endif()`,
      "a.h": "#define SUM 1 + 2\n",
      "tests/check.cpp": '#include "../a.h"\nint main() { return SUM * 2 != 5; }\n',
    });
    expect((await scanOf(root)).findings).toMatchObject([{ rules: ["bugprone-macro-parentheses"] }]);
  });

  test.each([
    [{}, /No compile_commands.json.*Make one/],
    [{ "CMakeLists.txt": 'message(FATAL_ERROR "needs FOO")' }, /could not configure.*cmake -S.*needs FOO/s],
  ])("a compile database that cannot be made is an error that says why", async (files, message) => {
    await expect(scanOf(projectWith({ ...files, "a.cpp": "" }), { run: "true" })).rejects.toThrow(message);
  });
});
