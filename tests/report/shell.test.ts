import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { shellCommand, shellWrite } from "../../src/report/shell.js";
import { scratchFolder } from "./scratch.js";

const syntax = [
  "EOF",
  "EOF_",
  "\nEOF\n",
  "`",
  "```",
  "$",
  "$(echo x)",
  "\\",
  "\\c",
  "\\0",
  "\\\n",
  "'",
  '"',
  "%s",
  "-n",
];
const history = ["!", "!!", "!x", "\n^a^b", "#", ")", "(", "a", "7", " ", "\n"];
const invisible = [
  "\r",
  "\r\n",
  "\f",
  "\t",
  "\x01",
  "\x03",
  "\x04",
  "\x1b",
  "\x7f",
  "\x85",
  "\u200b",
  "\ufeff",
  "é",
  "😀",
];
const from = (pieces: string[]) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30 });
const programs = fc.oneof(
  from([...syntax, ...history]).map((text) => `${text}x\n`),
  from([...syntax, ...history, ...invisible]),
  fc.string({ unit: "binary", maxLength: 200, size: "max" }).map((text) => text.replaceAll("\0", "")),
);

// An interactive bash reads through its line editor and expands history, as it does for a paste.
test.each(["sh", "bash", "bash --norc -i"])("%s recreates any program byte for byte", (shell) => {
  const cwd = scratchFolder();
  const [command = "", ...args] = shell.split(" ");
  const law = fc.property(fc.array(programs, { minLength: 10, maxLength: 10 }), (texts) => {
    const input = `(\n${texts.map((text, index) => shellWrite(`file ${index}`, text)).join("\n")}\n)\n`;
    expect(input).toMatch(/^[ -~\n]*$/);
    const options = { cwd, input, stdio: "pipe", detached: true, env: { PATH: process.env.PATH, HOME: cwd } } as const;
    execFileSync(command, args, options);
    for (const [index, text] of texts.entries()) {
      expect(readFileSync(join(cwd, `file ${index}`))).toEqual(Buffer.from(text));
    }
  });
  fc.assert(law, { seed: 1, numRuns: 40 });
});

test("a plain program stays readable", () => {
  expect(shellWrite("a.py", "print('$x')\n")).toBe("cat > a.py <<'EOF'\nprint('$x')\nEOF");
});

test("a long line is split for the terminal's sake", () => {
  const lengths = shellWrite("a.py", `${"x".repeat(5000)}\n`)
    .split("\n")
    .map((line) => line.length);
  expect(Math.max(...lengths)).toBeLessThan(1024);
});

test("arguments reach a command unchanged", () => {
  const words = ["", "a b", "it's", "$HOME", "*", "é\t\x1b"];
  const printed = execFileSync("sh", ["-c", shellCommand(["printf", "%s|", ...words])], { encoding: "utf8" });
  expect(printed).toBe(`${words.join("|")}|`);
});
