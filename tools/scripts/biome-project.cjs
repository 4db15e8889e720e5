// Lints a project with Biome, and prints each diagnostic with its fix. No one reporter has those in every release.
// Usage: biome-project.cjs <biome> <argument>...
const { spawnSync } = require("node:child_process");
const { existsSync, mkdtempSync, readFileSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");

/** Biome may count positions from the start of a script inside these. */
const HOLDS_SCRIPTS = /\.(vue|svelte|astro|html)$/;
const [, , bin, ...args] = process.argv;

// The json reporter lost the edits in 2.4, and rdjson gained them in 2.5. A development build calls itself 0.0.0.
const version = /\d+\.\d+/.exec(spawnSync(bin, ["--version"], { encoding: "utf8" }).stdout)?.[0] ?? "";
const source = /^(1\.\d+|2\.[0-3])$/.test(version) ? "json" : version === "2.4" ? "none" : "rdjson";

function lint(...reporters) {
  const options = { maxBuffer: Number.POSITIVE_INFINITY, stdio: ["ignore", "pipe", "inherit"] };
  const { status, signal, stdout, error } = spawnSync(bin, ["lint", "--colors=off", ...reporters, ...args], options);
  if (status !== 0 && status !== 1) fail(error?.message ?? `Biome ended with ${signal ?? `status ${status}`}.`);
  return stdout;
}

function fail(message) {
  console.error(message);
  process.exit(2);
}

/** Counts as the rdjson reporter does. */
function positionAfter(text) {
  const lines = text.split(/\r\n|\r|\n/);
  return { line: lines.length, column: [...lines.at(-1)].length + 1 };
}

/** One edit, from the first change in a diff to the last. There is none if the diff is not of this text. */
function editOf({ dictionary, ops }, text) {
  const words = Buffer.from(dictionary);
  let [read, written, start, last] = [0, "", undefined, undefined];
  for (const { diffOp, equalLines } of ops) {
    const [[kind, { range }]] = Object.entries(diffOp ?? { equal: {} });
    const part = range
      ? words.toString("utf8", ...range)
      : new RegExp(`(?:[^\\n]*\\n){0,${equalLines.line_count + 1}}`).exec(text.slice(read))[0];
    if (kind !== "insert" && !text.startsWith(part, read)) return undefined;
    if (kind !== "equal") start ??= read;
    if (kind !== "insert") read += part.length;
    if (kind !== "delete") written += part;
    if (kind !== "equal") last = { read, written: written.length };
  }
  if (!last) return undefined;
  const range = { start: positionAfter(text.slice(0, start)), end: positionAfter(text.slice(0, last.read)) };
  return { range, text: written.slice(start, last.written) };
}

/** Each holds its whole file, so together they can be too long for one string. */
function* diagnosticsIn(output) {
  const end = output.lastIndexOf('],"command":');
  if (end < 0) fail(`Biome printed no report. ${output.subarray(0, 1000)}`);
  for (let at = output.indexOf('{"category":'); at >= 0; ) {
    const next = output.indexOf('{"category":', at + 1);
    yield JSON.parse(output.toString("utf8", at, next < 0 ? end : next - 1));
    at = next;
  }
}

const labelIn = (text) => /^(?: {2}\S )?(Safe|Unsafe) fix:/m.exec(text)?.[1];

function* fromJson() {
  for (const { category, description, location, advices, tags } of diagnosticsIn(lint("--reporter=json"))) {
    const text = location.sourceCode ?? "";
    const logs = advices.advices.map(({ log }) => log?.[1].map(({ content }) => content).join("") ?? "");
    const diffs = advices.advices.flatMap(({ diff }, index) => (diff && labelIn(logs[index - 1]) ? diff : []));
    yield {
      category,
      message: description,
      file: location.path?.file,
      line: positionAfter(Buffer.from(text).toString("utf8", 0, location.span?.[0] ?? 0)).line,
      hasFix: tags.includes("fixable"),
      label: labelIn(logs.join("\n")),
      edit: diffs.length === 1 ? editOf(diffs[0], text) : undefined,
    };
  }
}

/** rdjson does not say whether a fix is safe, so the report for people is read beside it. */
function* fromRdjson() {
  const folder = mkdtempSync(join(tmpdir(), "biome-"));
  const [prose, data] = ["prose", "data"].map((name) => join(folder, name));
  const output = lint("--reporter=default", `--reporter-file=${prose}`, "--reporter=rdjson", `--reporter-file=${data}`);
  if (!existsSync(data)) fail(`Biome wrote no report. ${output.subarray(0, 1000)}`);
  const blocks = new Map();
  for (const block of readFileSync(prose, "utf8").split(/^(?=\S.* ━+$)/m)) {
    const heading = /^.+?:\d+:\d+ lint\/\S+/.exec(block)?.[0];
    blocks.set(heading, [...(blocks.get(heading) ?? []), labelIn(block)]);
  }
  for (const { code, location, message, suggestions = [] } of JSON.parse(readFileSync(data, "utf8")).diagnostics ??
    []) {
    const { line, column } = location?.range?.start ?? {};
    const labels = blocks.get(`${location?.path}:${line}:${column} ${code?.value}`) ?? [];
    const isKnown = labels.length > 0;
    const label = labels.shift();
    yield {
      category: code?.value,
      message,
      file: location?.path,
      line,
      hasFix: !isKnown || label !== undefined,
      label,
      edit: source === "rdjson" && suggestions.length === 1 ? suggestions[0] : undefined,
    };
  }
}

function recordsOf({ category = "", file, line, message, hasFix, label, edit }) {
  if (file && /^(parse|internalError\/)/.test(category))
    return [{ file, line, error: message || "Biome failed on it" }];
  if (!category.startsWith("lint/")) return [];
  const edits = label && edit && !HOLDS_SCRIPTS.test(file) ? [edit] : undefined;
  const rule = category.slice("lint/".length);
  return [{ file, line, rule, message, unfixable: !hasFix, unsafe: label === "Unsafe", edits }];
}

console.log(JSON.stringify([...(source === "json" ? fromJson() : fromRdjson())].flatMap(recordsOf)));
