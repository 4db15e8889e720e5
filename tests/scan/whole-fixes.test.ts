import { execaSync } from "execa";
import fc from "fast-check";
import { expect, test } from "vitest";
import { withScratch } from "../../src/core/scratch.js";
import { everywhere, Fixer } from "../../src/scan/fixes/fixer.js";
import { apartFrom, withFixes } from "../../src/scan/fixes/whole.js";
import { openWorkspace } from "../../src/scan/project/open.js";
import { Repository } from "../../src/scan/project/repository.js";
import { projectWith } from "../support/projects.js";
import { host } from "../support/subjects.js";

const PYTHON = `from __future__ import annotations

import sys
import os
import re
from collections.abc import Callable
from typing import Dict, List, Optional

from json import dumps


def first(items: List[int], f: Callable[[], int]) -> Optional[str]:
    if not items:
        return None
    else:
        text = "{}".format(f())

        here = os.path.basename("a/b")
        return dumps([text, here, re.escape('a')])


def second(table: Dict[str, List[int]]) -> str:
    a = 'one'
    b = "{}".format(table)
    c = os.path.isdir("/")
    return "{} {} {}".format(
        a,
        b, c,
    )


print(first([1], lambda: 2), second({}), os.path.exists("/"), len(sys.argv))
`;

const JAVASCRIPT = `class Job {
  name = "job";
  retries = 3;

  constructor(input = "") {
    this.input = input;
  }

  run(n) {
    var text = "retries: ";
    if (n < 0) return text + this.retries + "!";
    else {
      var twice = n * 2;

      let each = [1, 2].map(function (item) {
        return Math.pow(item, twice);
      });
      return { each: each };
    }
  }
}
var job = new Job();
console.log(job.run(-1), job.run(2), job.name);
`;
const RULES = "curly no-var prefer-const prefer-template no-else-return prefer-arrow-callback object-shorthand".split(
  " ",
);
const LAYOUT = { indent: ["error", 4], "padded-blocks": "error", "lines-between-class-members": "error" };
const on = (rules) => Object.fromEntries(rules.map((rule) => [rule, "error"]));

test.each([
  {
    tool: "ruff",
    file: "lib.py",
    files: {
      "lib.py": PYTHON,
      "ruff.toml": 'target-version = "py311"\nlint.select = ["F", "I", "Q", "UP", "PTH", "RET", "TC"]\n',
    },
    options: { rules: ["F*", "I0*", "Q*", "UP*", "PTH*", "RET*", "TC*"] },
    run: ["python3", "-"],
    // No name is undefined, and no import is left unused.
    forbidden: /^F/,
    least: 5,
  },
  {
    tool: "eslint",
    file: "lib.js",
    files: {
      "lib.js": JAVASCRIPT,
      "eslint.config.js": `module.exports = [{ rules: ${JSON.stringify({ ...on(RULES), ...LAYOUT })} }];`,
    },
    options: { tool: "eslint@9.39.5" },
    run: [process.execPath, "-"],
    least: 8,
  },
  {
    tool: "oxlint",
    file: "lib.js",
    files: {
      "lib.js": JAVASCRIPT,
      ".oxlintrc.json": JSON.stringify({ rules: on([...RULES, "prefer-exponentiation-operator"]) }),
    },
    options: {},
    run: [process.execPath, "-"],
    least: 2,
  },
])(
  "any set of $tool's fixes can be applied, and leaves no half",
  async ({ file, files, options, run: [program, ...args], forbidden, least }) => {
    await withScratch(async (scratch) => {
      const repository = await Repository.open(projectWith(files), undefined, scratch, host);
      const workspace = await openWorkspace(repository, { ...options, unsafe: true }, host);
      const fixer = await Fixer.open(workspace);
      const plan = { ...everywhere(fixer.rules), inTests: [] };
      const fixes = await fixer.fixesOf(plan);
      expect(fixes.length).toBeGreaterThanOrEqual(least);
      expect(withFixes(workspace.sources, fixes)).toEqual(await fixer.apply(plan));

      const outputOf = (input) => execaSync(program, args, { input }).stdout;
      const expected = outputOf(files[file]);
      const isWhole = async (some) => {
        const changed = withFixes(workspace.sources, some);
        expect(outputOf(changed.get(file) ?? files[file])).toBe(expected);
        if (!forbidden) return;
        const { reports } = await workspace.projectLinter.lint({ unsafe: true, texts: changed, changed });
        expect(reports.filter(({ rule }) => forbidden.test(rule))).toEqual([]);
      };
      const offered = fixes.filter(({ isShared }) => !isShared);
      for (const fix of offered) await isWhole([fix]);
      await fc.assert(
        fc.asyncProperty(fc.subarray(offered), async (some) => {
          await isWhole(some);
          const rest = apartFrom(fixes, some);
          expect(rest.filter((fix) => some.includes(fix))).toEqual([]);
          await isWhole(rest);
        }),
        { seed: 1, numRuns: 12 },
      );
    });
  },
);
