import { expect, test } from "vitest";
import { poolOf } from "../../src/generate/sources.js";
import { mend } from "../../src/language/go/mend.js";
import { Language } from "../../src/language/language.js";

test("mending imports what the code uses, and nothing that only its strings and comments name", () => {
  const body = '\nfunc main() {\n\tfmt.Println(strings.ToUpper("os.Args")) // sort.Ints\n}\n';
  expect(mend(`package main\n\nimport (\n\t_ "embed"\n\t"fmt"\n\t"os"\n)\nimport "fmt"\n${body}`)).toBe(
    `package main\n\nimport (\n\t_ "embed"\n\t"fmt"\n\t"strings"\n)\n${body}`,
  );
});

test("mending blanks a variable that nothing uses", () => {
  expect(mend("package main\n\nfunc main() {\n\ta := 1\n\tb := a\n}\n")).toContain("\ta := 1\n\t_ = a\n");
});

test("the seeds need no mending", async () => {
  const texts = poolOf(await Language.load("go")).map(({ text }) => text);
  expect(texts.filter((text) => mend(text) !== text)).toEqual([]);
});
