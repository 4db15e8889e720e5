import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { addVenv, projectWith, scanOf } from "../support/projects.js";
import { config, unit } from "../support/scans.js";

/** For each file, its hunks' labels where they are verified, and else the reason. */
const outcomes = ({ hunks }) => {
  const byFile = {};
  for (const { file, label, verified, reason } of hunks)
    byFile[file] = [...new Set([...(byFile[file] ?? []), verified ? label : reason])];
  return byFile;
};
const held = (words: string | RegExp) => [expect.stringMatching(words)];
/** Tests that import each of these modules, and call nothing. */
const importing = (files) => ({
  ...files,
  "lib.py": "",
  "test_lib.py": unit(
    ...["lib", ...Object.keys(files)]
      .filter((file) => /^\w+\.py$/.test(file))
      .map((file) => `__import__("${file.slice(0, -3)}")`),
  ),
});

describe("a Python import", () => {
  test("that is removed stays unverified if its name or its effect may be needed", async () => {
    const root = projectWith({
      ...config("F401"),
      ...importing({
        "plain.py": "import json\nfrom quiet import helper\n",
        "lazily_taken.py": "from os.path import join\n",
        "as_attribute.py": "import json\n",
        "through_star.py": "from os import sep\n",
        "patched.py": "import time\n",
        "entry.py": "from quiet import helper\n",
        "in_doctest.py": '"""\n>>> math.pi\n"""\nimport math\n',
        "effect.py": "def start():\n    import plugins.audit\n",
        "far_effect.py": "import between\n",
        "foreign.py": "import some_plugin\n",
        "for_script.py": "from os import getcwd\n",
        "for_readme.py": "from os import getpid\n",
        "submodule.py": "import xml.dom.minidom\n",
        "evaluating.py": 'from math import sqrt\ndef f():\n    return eval("sqrt(4)")\n',
      }),
      "quiet.py": "def helper():\n    pass\n",
      "between.py": "import plugins.audit\n\nNAME = plugins.audit\n",
      "plugins/__init__.py": "HANDLERS = []\n",
      "plugins/audit.py": "import plugins\n\nplugins.HANDLERS.append('audit')\n",
      "bin/tool": "#!/usr/bin/env python3\nfrom for_script import (\n    getcwd,\n)\n",
      "README.rst": ">>> from for_readme import getpid\n",
      "parsing.py": "import xml\ndef parse(text):\n    return xml.dom.minidom.parseString(text)\n",
      "conf/prod.py": "from os import linesep\n",
      "loader.py": 'from importlib import import_module\ndef load():\n    return import_module("conf.prod").linesep\n',
      "star.py": "from through_star import *\n",
      "user.py": [
        "import as_attribute as other\nfrom star import *\n\ndef main():\n    from lazily_taken import join",
        "    return join, other.json, sep, 'patched.time'\n",
      ].join("\n"),
      "setup.cfg": "[options.entry_points]\nconsole_scripts =\n  tool = entry:helper\n",
    });
    writeFileSync(join(await addVenv(root), "some_plugin.py"), "");
    expect(outcomes(await scanOf(root, { run: "python3 -m unittest" }))).toMatchObject({
      "plain.py": ["import-only"],
      "lazily_taken.py": held("name join, which user.py"),
      "as_attribute.py": held("name json, which user.py"),
      "through_star.py": held("name sep, which user.py"),
      "patched.py": held("name time, which user.py"),
      "entry.py": held("name helper, which setup.cfg"),
      "in_doctest.py": held("name math, which a test inside"),
      "effect.py": held("no longer loads plugins/audit.py"),
      "far_effect.py": held("no longer loads plugins/audit.py"),
      "for_script.py": held("name getcwd, which bin/tool"),
      "for_readme.py": held("name getpid, which README.rst"),
      "submodule.py": held("xml.dom.minidom, which parsing.py uses"),
      "evaluating.py": held("a lookup by name"),
      "conf/prod.py": held("name linesep, which loader.py"),
      "foreign.py": held("no longer loads some_plugin"),
    });
  });

  test("that is moved stays unverified if it passes one with an effect", async () => {
    const files = importing({
      "sorted_plainly.py": "import sys\nimport os\nimport zebra\nimport ant\n\nALL = sys, os, zebra, ant\n",
      "sorted_past.py": "import setting\nimport ant\n\nALL = setting, ant\n",
      "moved_up.py": "import ant\n\nant.MODE = 1\n\nimport zebra\n\nALL = zebra\n",
      "same_name.py": "from shlex import join\nfrom os.path import join\n\nALL = join\n",
      "stars.py": "from math import *\nfrom cmath import *\n",
      "ant.py": "MODE = 0\n",
      "zebra.py": "import ant\n\nMODE = ant.MODE\n",
      "setting.py": "import os\n\nos.environ['MODE'] = '1'\n",
    });
    expect(outcomes(await scanOf(projectWith(files), { rules: ["I001", "E402"], unsafe: true }))).toMatchObject({
      "sorted_plainly.py": ["import-only"],
      "sorted_past.py": held("changes when setting.py is loaded"),
      "same_name.py": held("may bind the same name"),
      "stars.py": held("may bind the same name"),
      "moved_up.py": held("past a statement"),
    });
  });
});

test("a name that a file outside the scanned folder takes is not removed", async () => {
  const root = projectWith({
    ...config("F401"),
    "app/lib.py": "from os import sep\n",
    "app/test_lib.py": unit("lib"),
    "cli.py": "def main():\n    from app.lib import sep\n",
  });
  expect(outcomes(await scanOf(root, { subfolder: "app" }))).toEqual({ "app/lib.py": held("which cli.py") });
});

describe("a change to annotations", () => {
  const OPTIONAL = "from typing import Optional\n";
  const typed = (files, rules = "UP045") =>
    scanOf(projectWith({ ...config(rules, 'target-version = "py311"'), ...importing(files) }), { unsafe: true });

  test("is verified where nothing reads them, though no test calls the function", async () => {
    const report = await typed({
      "plain.py": `${OPTIONAL}def f(a: Optional[int]):\n    b: Optional[int] = a\n    return b\n`,
      "record.py": `${OPTIONAL}from dataclasses import dataclass\n@dataclass\nclass A:\n    a: Optional[int]\n`,
      "dispatched.py": `${OPTIONAL}from functools import singledispatch\n@singledispatch\ndef f(a): pass\n@f.register\ndef g(a: Optional[int]): pass\n`,
      "inner.py": `${OPTIONAL}def f():\n    def g(a: Optional[int]): pass\n`,
    });
    expect(outcomes(report)).toEqual({
      "plain.py": ["annotation-only"],
      "record.py": ["annotation-only"],
      "dispatched.py": held("@f.register may read"),
      "inner.py": held("No passing test runs it"),
    });
  });

  test("is not where the project reads them, and nor is a move of what they name", async () => {
    const report = await typed(
      {
        "wiring.py": "import typing\ndef wire(it):\n    return typing.get_type_hints(it)\n",
        "plain.py": `${OPTIONAL}def f(a: Optional[int]): pass\n`,
        "factory.py": `${OPTIONAL}from wiring import wire\ndef make(a: Optional[int]): pass\ndef main():\n    wire(make)\n`,
        "record.py": `${OPTIONAL}from dataclasses import dataclass\n@dataclass\nclass A:\n    a: Optional[int]\n`,
        "moved.py":
          "from __future__ import annotations\nfrom decimal import Decimal\ndef build(a: Decimal): pass\nALL = [build]\n",
      },
      "UP045 TC003",
    );
    expect(outcomes(report)).toEqual({
      "plain.py": ["annotation-only"],
      "factory.py": held("wiring.py may read"),
      "record.py": held("wiring.py may read"),
      "moved.py": held("wiring.py may read"),
    });
  });
});

test("docstrings and comments have labels of their own", async () => {
  const files = importing({
    "documented.py": 'def f():\n    """\n    Gives nothing.\n    """\n',
    "remark.py": "A = 1  #remark\n",
    "silenced.py": "A = 1  # noqa: E262\n",
    "typed.py": "A = 1  #type: ignore\nif True:\n    pass\n",
    "covered.py": "import sys\nif sys.version_info < (3, 0):  # pragma: no cover\n    A = 1\n",
  });
  const report = await scanOf(projectWith({ ...config("D212 E262 RUF100 UP036", "lint.preview = true"), ...files }), {
    unsafe: true,
  });
  expect(outcomes(report)).toEqual({
    "documented.py": ["docstring-only"],
    "remark.py": ["same-tree"],
    "silenced.py": ["directive"],
    "typed.py": ["same-tree"],
    "covered.py": held("meant for a tool"),
  });
});

describe("in JavaScript", () => {
  const TEST = 'require("node:test")("loads", () => { require("./lib.js"); });\n';
  const project = (files) =>
    projectWith({ "package.json": '{ "scripts": { "test": "node --test" } }', "a.test.js": TEST, ...files });

  test("a directive is code, and a fix that compiles to the same needs no test", async () => {
    const root = project({
      "biome.json": '{ "formatter": { "enabled": false } }',
      "lib.js": 'exports.f = (a) => a["b"];\n',
      "strict.js": '"use strict";\nexports.a = 1;\n',
      "effect.mjs": 'import { a } from "./registers.mjs";\nexport const b = 1;\n',
      "registers.mjs": "globalThis.ready = true;\nexport const a = 1;\n",
      "unused.mjs": 'import { b } from "./quiet.mjs";\nexport const c = 1;\n',
      "tsconfig.json":
        '{ "compilerOptions": { "experimentalDecorators": true, "emitDecoratorMetadata": true }, "include": ["*.ts"] }',
      "db.ts": "export class Db {}\nexport const inject = (it: unknown) => void it;\n",
      "plain.ts": 'import { Db } from "./db";\nexport const use = (db: Db) => db;\n',
      "service.ts":
        'import { Db, inject } from "./db";\n@inject\nexport class A {\n  constructor(readonly db: Db) {}\n}\n',
      "quiet.mjs": "export const b = 1;\n",
    });
    expect(outcomes(await scanOf(root, { unsafe: true }))).toEqual({
      "lib.js": ["same-code"],
      "plain.ts": ["same-code"],
      "service.ts": held("@inject may read"),
      "strict.js": held("how the whole file"),
      "effect.mjs": held("no longer loads registers.mjs"),
      "unused.mjs": ["import-only"],
    });
  });

  test("a comment for a type checker that did not run is not verified", async () => {
    const root = project({ "biome.json": "{}", "lib.js": "// @ts-check\n// @ts-ignore\nexports.a = 1;\n" });
    expect(outcomes(await scanOf(root))).toEqual({ "lib.js": held("a type checker obeys") });
  });

  describe("a package that another loads", () => {
    const SOURCE = "module.exports = { point: function () { this.x = 1; } };\n";
    const MANIFEST = { name: "a", version: "1.0.0", main: "dist/index.js", scripts: { test: "node --test" } };
    const workspace = (files, isLinked = true) => {
      const root = projectWith({
        "package.json": '{ "private": true, "workspaces": ["a", "b"] }',
        "eslint.config.js": 'module.exports = [{ ignores: ["**/dist"] }, { rules: { "object-shorthand": "error" } }];',
        ".gitignore": "dist\n",
        "a/package.json": JSON.stringify(MANIFEST),
        "a/src/index.js": SOURCE,
        "a/dist/index.js": SOURCE,
        "a/a.test.js": 'require("node:test")("calls", () => require("./src").point.call({}));\n',
        "b/package.json": '{ "name": "b", "dependencies": { "a": "1.0.0" }, "scripts": { "test": "node --test" } }',
        "b/b.test.js": 'require("node:test")("constructs", () => { new (require("a").point)(); });\n',
        ...files,
      });
      mkdirSync(join(root, "node_modules"), { recursive: true });
      if (isLinked) symlinkSync("../a", join(root, "node_modules/a"));
      return root;
    };
    const unjudged = (words) => ({ unjudged: { reason: expect.stringContaining(words) }, patches: { verified: null } });

    test("through an earlier build is left unjudged, and is judged once the tests build it", async () => {
      const root = workspace({});
      expect(await scanOf(root)).toMatchObject(unjudged("earlier build, in a/dist"));
      const run = "cp a/src/index.js a/dist && (cd a && node --test) && (cd b && node --test)";
      expect(await scanOf(root, { run })).toMatchObject({
        findings: [{ rules: ["object-shorthand"] }],
        unjudged: null,
      });
    });

    test("through an installed copy is left unjudged", async () => {
      const copy = { "node_modules/a/package.json": JSON.stringify(MANIFEST), "node_modules/a/dist/index.js": SOURCE };
      expect(await scanOf(workspace(copy, false))).toMatchObject(unjudged("installed copy, node_modules/a"));
    });

    test("from its source is verified, whatever build lies beside it", async () => {
      const root = workspace({
        "b/b.test.js": 'require("node:test")("calls", () => require("a/src").point.call({}));\n',
      });
      expect(await scanOf(root)).toMatchObject({ unjudged: null, hunks: [{ verified: true }] });
    });
  });
});

test("an import that moves under TYPE_CHECKING is verified whole", async () => {
  const typed =
    "from __future__ import annotations\n\nfrom collections.abc import Callable\n\n\ndef call(f: Callable):\n    return f()\n";
  const report = await scanOf(projectWith({ ...config("F TC003"), "lib.py": typed, "test_lib.py": unit("lib.call") }), {
    unsafe: true,
  });
  expect(report.patches.unverified).toBeNull();
  expect(report.patches.verified).toContain("+if TYPE_CHECKING:\n+    from collections.abc import Callable");
});
