import lz from "lz-string";
import { expect, test } from "vitest";
import type { Finding } from "../../src/core/finding.js";
import { playgroundLink } from "../../src/report/playground.js";
import { sample } from "./samples.js";

// Each link is read as its playground reads it.

const program = 'f("é😀 +&=#%?/ $& {rule} <b>(`\\`)")\r\n\t>>>???\n';

function linkOf(id: string, rule: string, extension: string, fields: Partial<Finding> = {}) {
  const reproduction = { ...sample().reproduction, file: `main.${extension}` };
  return playgroundLink(sample({ tool: { id, version: "1" }, rule, extension, program, reproduction, ...fields }));
}

function urlOf(...finding: Parameters<typeof linkOf>): URL {
  const link = linkOf(...finding) ?? "";
  expect(link).not.toMatch(/[\s<>"`()]/);
  return new URL(link);
}

const fragmentOf = ({ hash }: URL) => new URLSearchParams(hash.slice(1));
const unpacked = (text: string | null) => lz.decompressFromEncodedURIComponent(text ?? "");

test("ruff", () => {
  const options = "lint.flake8-quotes = { inline-quotes = 'single' }";
  const [settings = "", code] = unpacked(urlOf("ruff", "Q000", "py", { options }).hash.slice(1)).split("$$$");
  expect(code).toBe(program);
  expect(JSON.parse(settings)).toEqual({
    preview: false,
    "target-version": "py311",
    lint: { select: ["Q000"], "flake8-quotes": { "inline-quotes": "single" } },
  });
});

test("Biome", () => {
  const url = urlOf("biome", "style/useTemplate", "mjs", { labelledSafe: false });
  expect(Buffer.from(atob(fragmentOf(url).get("files.main.mjs") ?? ""), "latin1").toString("utf16le")).toBe(program);
  expect(url.search).toBe("?lintRules=useTemplate&analyzerFixMode=safeAndUnsafeFixes");
});

test("oxlint", () => {
  expect(Object.fromEntries(urlOf("oxlint", "eslint/eqeqeq", "ts").searchParams)).toEqual({
    code: program,
    lintRules: "eslint/eqeqeq",
    options: '{"parser":{"extension":"ts"}}',
  });
});

test("ESLint", () => {
  const { hash } = urlOf("eslint", "yoda", "cjs", { options: '["never"]' });
  expect(JSON.parse(Buffer.from(atob(hash.slice(1)), "latin1").toString())).toMatchObject({
    text: program,
    options: { rules: { yoda: ["error", "never"] }, languageOptions: { sourceType: "commonjs" } },
  });
});

test("typescript-eslint", () => {
  const state = fragmentOf(urlOf("typescript-eslint", "@typescript-eslint/array-type", "ts"));
  expect(unpacked(state.get("code"))).toBe(program);
  expect(JSON.parse(unpacked(state.get("eslintrc")))).toEqual({
    rules: { "@typescript-eslint/array-type": ["error"] },
  });
  expect(JSON.parse(unpacked(state.get("tsconfig"))).compilerOptions.strict).toBe(true);
});

test("Compiler Explorer, for clang-tidy", () => {
  const state = urlOf("clang-tidy", "modernize-use-auto", "cpp").pathname.replace("/clientstate/", "");
  const [{ source, compilers }] = JSON.parse(Buffer.from(state, "base64").toString()).sessions;
  expect(source).toBe(program);
  expect(compilers[0].tools[0].args.trim()).toBe("--checks=-*,modernize-use-auto");
});

test.each<[string, string, Partial<Finding>]>([
  ["a linter without a playground", "rubocop", {}],
  ["a stub", "ruff", { extension: "pyi" }],
  ["the playground's own separator", "ruff", { program: "'$$$'" }],
  ["options that are not TOML", "ruff", { options: "=" }],
  ["options that a link cannot carry", "oxlint", { options: "[1]" }],
  [
    "a rule that needs types",
    "oxlint",
    { reproduction: { ...sample().reproduction, fix: ["oxlint", "--type-aware"] } },
  ],
  ["several files", "ruff", { files: { "a.py": "" } }],
  ["a long program", "oxlint", { program: "é".repeat(2000) }],
])("there is no link for %s", (_, tool, fields) => {
  expect(linkOf(tool, "rule", "py", fields)).toBeUndefined();
});
