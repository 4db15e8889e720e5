import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { UserSeeds } from "../../src/generate/user-seeds.js";
import { Language } from "../../src/language/language.js";
import { scratchFolder } from "../report/scratch.js";

async function seedsIn(files, id) {
  const root = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const seeds = new UserSeeds([root], await Language.load("javascript"), () => {});
  return seeds.for({ id, name: "" }).map(({ text }) => text);
}

test("a checkout gives the docs and the test strings of the hunted rule alone", async () => {
  const seeds = await seedsIn(
    {
      "docs/no-var.md": "# no-var\r\n\r\n```js\r\nvar docs;\r\n```\r\n",
      "tests/no-var.js":
        '// it\'s a test\nrun({ code: "var a = \\"x\\";\\nvar b;", other: `\n    var c;\n    var d;\n` });',
      "src/rules/no_var.rs": '/// ```js\n/// var comment;\n/// ```\nlet fail = vec![r#"var e = "\\n";"#];',
      "tests/no-variance.js": "'var unrelated;'",
    },
    "eslint/no-var",
  );
  const wanted = ["var docs;\n", 'var a = "x";\nvar b;\n', "var c;\nvar d;\n", "var comment;\n", 'var e = "\\n";\n'];
  expect(seeds).toEqual(expect.arrayContaining(wanted));
  expect(seeds.join()).not.toContain("unrelated");
});

test("where no file is named after the rule, all code is read as it is", async () => {
  expect(await seedsIn({ "a b/app.JS": "var a = 'b';\n", "node_modules/x.js": "x" }, "style/noVar")).toEqual([
    "var a = 'b';\n",
  ]);
});
