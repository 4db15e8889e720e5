// Runs oxlint on a project. Its flags cannot limit the fixes and keep the options, so the configs are rewritten,
// in a view of the project that is then thrown away.
// Usage: oxlint-project.cjs <oxlint> <root> on|all=<rules> lint|only=<rules>;<other rules> <argument>...
const { spawnSync } = require("node:child_process");
const { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } = require("node:fs");
const { dirname, join, resolve } = require("node:path");
const { editsOfReports } = require("./oxlint-edits.cjs");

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
function adjusted(config, { added, asked, others, forServer }) {
  const leafOf = (id) => id.split("/").at(-1);
  const pluginOf = (id) => id.split("/")[0];
  const { plugins = ["unicorn", "typescript", "oxc"], overrides = [] } = config;
  const result = { ...config };
  if (added.length > 0) result.plugins = [...new Set([...plugins, ...added.map(pluginOf)])];
  // The flag alone gives older releases other defaults than a config does. But an entry would hide inherited options.
  if (forServer || (added.length > 0 && !config.extends)) {
    const isAdded = (id) => added.some((rule) => leafOf(rule) === leafOf(id));
    const own = Object.entries(config.rules ?? {}).map(([id, setting]) => [
      id,
      isAdded(id) ? ["warn", ...[setting].flat().slice(1)] : setting,
    ]);
    const missing = added.filter((id) => !own.some(([name]) => leafOf(name) === leafOf(id)));
    result.rules = Object.fromEntries([...missing.map((id) => [id, "warn"]), ...own]);
  }
  // Older servers leave out the default rules if there is a config.
  if (forServer) result.categories = { correctness: "warn", ...config.categories };
  if (!asked) return result;
  // The rules of JavaScript plugins are in no catalogue.
  const foreign = [config, ...overrides]
    .flatMap(({ rules = {} }) => Object.keys(rules))
    .filter((id) => id.includes("/") && !asked.some((rule) => leafOf(rule) === leafOf(id)));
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

function rewrite(file, forServer) {
  const wishes = { added, asked, others, forServer };
  const isJson = !file.endsWith("ts");
  const config = isJson && parseJsonc(file);
  // Moved away first, in case it is a link to a config that others share.
  const original = file.replace(/\.\w+$/, forServer ? ".adjusted$&" : ".original$&");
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

/** Before 0.16, only one config is read, and the oldest releases do not look for it. */
const nestsConfigs = oxlint("--help").stdout.includes("--disable-nested-config");
const onlyConfig = () => (!nestsConfigs && existsSync(".oxlintrc.json") ? ".oxlintrc.json" : undefined);

function* foldersBelow(folder) {
  yield folder;
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory() && !/^(node_modules|\..*)$/.test(entry.name)) yield* foldersBelow(join(folder, entry.name));
  }
}

/** The language server takes no flags, so for it the configs must say everything. */
function rewriteConfigs(forServer = false) {
  const configsIn = (folders) =>
    [...new Set(folders)].flatMap((folder) =>
      readdirSync(folder)
        .filter((name) => CONFIG.test(name))
        .map((name) => join(folder, name)),
    );
  const above = nestsConfigs ? [...foldersFrom(process.cwd())] : [process.cwd()];
  if (configsIn(above).length === 0) writeFileSync(".oxlintrc.json", "{}");
  const below = paths.flatMap((path) => [
    ...(path === "." ? foldersBelow(process.cwd()) : foldersFrom(dirname(resolve(path)))),
  ]);
  for (const file of configsIn([...above, ...below].filter(existsSync))) rewrite(file, forServer);
}

function fail(message) {
  console.error(message);
  process.exit(2);
}

/** Before 0.17, a place is only an offset. */
const lineOf = (file, { line, offset } = {}) =>
  line ?? (offset && readFileSync(file).toString("latin1", 0, offset).split("\n").length);

function recordOf({ filename, code = "", labels, message }, edits) {
  const [, plugin, name] = /^(?:eslint-plugin-)?(.+)\((.+)\)$/.exec(code) ?? [];
  const place = { file: filename, line: lineOf(filename, labels?.[0]?.span) };
  // Syntax errors have no code, or one of TypeScript's.
  return name && plugin !== "TS"
    ? { ...place, rule: `${PLUGINS[plugin] ?? plugin}/${name}`, message, edits, unfixable: edits?.length === 0 }
    : { ...place, error: message };
}

// Only the newer releases are installed with the program behind the rules that need types.
const typeChecker = [process.env.OXLINT_TSGOLINT_PATH, `${root}/node_modules/.bin/tsgolint`].find(existsSync);
if (typeChecker) process.env.OXLINT_TSGOLINT_PATH = typeChecker;
const args = rest.filter((argument) => argument !== "--type-aware" || typeChecker || !scope.startsWith("all="));

const isUnsafe = (argument) => argument.startsWith("--fix-");
const configFlag = () => (onlyConfig() ? [`--config=${onlyConfig()}`] : []);
const run = (...more) => oxlint(...configFlag(), ...added.map((id) => `--warn=${id}`), "--format=json", ...more);

function diagnosticsOf({ status, stdout, stderr }) {
  let report;
  try {
    report = JSON.parse(stdout);
  } catch {
    fail(`${stdout}${stderr}`.trim() || `oxlint ended with status ${status}.`);
  }
  if (report.number_of_files === 0) fail("Its config ignores every file.");
  // Some releases lint a file twice if both it and its folder are named.
  const keyOf = (diagnostic) => JSON.stringify({ ...diagnostic, filename: resolve(diagnostic.filename ?? "") });
  return [...new Map((report.diagnostics ?? report).map((diagnostic) => [keyOf(diagnostic), diagnostic])).values()];
}

/** Each reported file with its text before and after --fix, or none if that fails. The files are put back. */
function tryFixes(diagnostics) {
  const files = new Map();
  for (const report of diagnostics.filter(({ code, filename }) => code && existsSync(filename))) {
    const { filename } = report;
    if (!files.has(filename)) files.set(filename, { text: readFileSync(filename, "utf8"), reports: [] });
    files.get(filename).reports.push(report);
  }
  if (files.size === 0) return files;
  // Naming a file twice could fix it twice.
  const targets = paths.includes(".") ? [...files.keys()].map((file) => `./${file}`) : paths;
  const { status, stderr } = run("--fix", ...args.filter((argument) => !paths.includes(argument)), ...targets);
  for (const [file, entry] of files) {
    entry.fixed = readFileSync(file, "utf8");
    if (entry.fixed !== entry.text) writeFileSync(file, entry.text);
  }
  return (status === 0 || status === 1) && !stderr.includes("panicked") ? files : new Map();
}

async function lint() {
  const diagnostics = diagnosticsOf(run(...args.filter((argument) => !isUnsafe(argument))));
  const files = tryFixes(diagnostics);
  if (files.size > 0) rewriteConfigs(true);
  const edits = await editsOfReports(bin, files, {
    unsafe: args.some(isUnsafe),
    typeAware: args.includes("--type-aware") || undefined,
    configPath: onlyConfig(),
  });
  console.log(JSON.stringify(diagnostics.map((diagnostic) => recordOf(diagnostic, edits.get(diagnostic)))));
}

function fix() {
  let left = diagnosticsOf(run(...args));
  // oxlint skips a fix that overlaps another, so one rule could hide the next one's break until a later --fix.
  for (let pass = 1; asked.length > 1 && left.length > 0 && pass < MAX_PASSES; pass++) {
    const before = left.length;
    left = diagnosticsOf(run(...args));
    if (left.length === before) break;
  }
}

if (asked || added.length > 0) rewriteConfigs();
if (asked) fix();
else lint();
