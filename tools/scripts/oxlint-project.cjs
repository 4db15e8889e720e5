// Runs oxlint on a project. Its flags cannot limit the fixes and keep the options, so the configs are rewritten,
// in a view of the project that is then thrown away.
// Usage: oxlint-project.cjs <oxlint> <root> on|all=<rules> lint|only=<rules>;<other rules> <argument>...
const { spawnSync } = require("node:child_process");
const { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } = require("node:fs");
const { dirname, join, resolve } = require("node:path");

const CONFIG = /^(\.oxlintrc\.jsonc?|oxlint\.config\.m?ts)$/;
const MAX_PASSES = 10;
/** The plugins that diagnostics call by another name than configs do. */
const PLUGINS = { "typescript-eslint": "typescript", "react-hooks": "react", next: "nextjs" };

const [, , bin, root, scope, mode, ...rest] = process.argv;
const listIn = (text = "") => text.match(/[^,;]+/g) ?? [];
const added = listIn(scope.split("=")[1]);
const [asked, others] = mode === "lint" ? [] : mode.slice("only=".length).split(";").map(listIn);
const paths = rest.filter((argument) => !argument.startsWith("-"));

/** Uses nothing from outside, as it is also copied into configs that are code. */
function adjusted(config, { added, asked, others }) {
  const pluginOf = (id) => id.split("/")[0];
  const { plugins = ["unicorn", "typescript", "oxc"], overrides = [] } = config;
  const result = { ...config };
  if (added.length > 0) result.plugins = [...new Set([...plugins, ...added.map(pluginOf)])];
  if (!asked) return result;
  // The rules of JavaScript plugins are in no catalogue.
  const foreign = [config, ...overrides]
    .flatMap(({ rules = {} }) => Object.keys(rules))
    .filter((id) => id.includes("/") && !asked.some((rule) => rule.split("/").at(-1) === id.split("/").at(-1)));
  const rules = Object.fromEntries([...others, ...foreign].map((id) => [id, "off"]));
  return { ...result, overrides: [...overrides, { files: ["**/*"], rules }] };
}

function parseJsonc(file) {
  const without = (pattern, text) => text.replace(new RegExp(`("(?:[^"\\\\]|\\\\.)*")|${pattern.source}`, "g"), "$1");
  try {
    return JSON.parse(without(/,(?=\s*[\]}])/, without(/^\uFEFF|\/\/.*|\/\*[\s\S]*?\*\//, readFileSync(file, "utf8"))));
  } catch (error) {
    return fail(`${file} is not valid JSON: ${error.message}`);
  }
}

function rewrite(file) {
  const wishes = { added, asked, others };
  const isJson = !file.endsWith("ts");
  const config = isJson && parseJsonc(file);
  // Moved away first, in case it is a link to a config that others share.
  const original = file.replace(/\.\w+$/, ".original$&");
  renameSync(file, original);
  const code = `import { defineConfig } from "oxlint";
import config from ${JSON.stringify(original)};
export default defineConfig((${adjusted})(config, ${JSON.stringify(wishes)}));`;
  writeFileSync(file, isJson ? JSON.stringify(adjusted(config, wishes)) : code);
}

function* foldersFrom(folder) {
  yield folder;
  if (folder.startsWith(`${root}/`)) yield* foldersFrom(dirname(folder));
}

function oxlint(...args) {
  const all = ["--ignore-pattern=node_modules", "--ignore-pattern=.fixhunt", ...args];
  return spawnSync(bin, all, { encoding: "utf8", maxBuffer: Number.POSITIVE_INFINITY });
}

function* foldersBelow(folder) {
  yield folder;
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory() && !/^(node_modules|\..*)$/.test(entry.name)) yield* foldersBelow(join(folder, entry.name));
  }
}

function rewriteConfigs() {
  const configsIn = (folders) =>
    [...new Set(folders)].flatMap((folder) =>
      readdirSync(folder)
        .filter((name) => CONFIG.test(name))
        .map((name) => join(folder, name)),
    );
  const above = [...foldersFrom(process.cwd())];
  if (configsIn(above).length === 0) writeFileSync(".oxlintrc.json", "{}");
  const below = paths.flatMap((path) => [
    ...(path === "." ? foldersBelow(process.cwd()) : foldersFrom(dirname(resolve(path)))),
  ]);
  for (const file of configsIn([...above, ...below].filter(existsSync))) rewrite(file);
}

function fail(message) {
  console.error(message);
  process.exit(2);
}

function recordOf({ filename, code = "", labels, message }) {
  const [, plugin, name] = /^(?:eslint-plugin-)?(.+)\((.+)\)$/.exec(code) ?? [];
  const place = { file: filename, line: labels?.[0]?.span.line };
  // Syntax errors have no code, or one of TypeScript's.
  return name && plugin !== "TS"
    ? { ...place, rule: `${PLUGINS[plugin] ?? plugin}/${name}` }
    : { ...place, error: message };
}

// Only the newer releases are installed with the program behind the rules that need types.
const typeChecker = [process.env.OXLINT_TSGOLINT_PATH, `${root}/node_modules/.bin/tsgolint`].find(existsSync);
if (typeChecker) process.env.OXLINT_TSGOLINT_PATH = typeChecker;
const args = rest.filter((argument) => argument !== "--type-aware" || typeChecker || !scope.startsWith("all="));

if (asked || added.length > 0) rewriteConfigs();
function records() {
  const { status, stdout, stderr } = oxlint(...added.map((id) => `--warn=${id}`), "--format=json", ...args);
  let report;
  try {
    report = JSON.parse(stdout);
  } catch {
    fail(`${stdout}${stderr}`.trim() || `oxlint ended with status ${status}.`);
  }
  if (report.number_of_files === 0) fail("Its config ignores every file.");
  return (report.diagnostics ?? report).map(recordOf);
}

let left = records();
if (!asked) console.log(JSON.stringify(left));
// oxlint skips a fix that overlaps another, so one rule could hide the next one's break until a later --fix.
for (let pass = 1; asked?.length > 1 && left.length > 0 && pass < MAX_PASSES; pass++) {
  const before = left.length;
  left = records();
  if (left.length === before) break;
}
