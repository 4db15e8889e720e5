// Lints or fixes many files as ESLint's command does, except that a rule that throws spoils only its own file.
// Usage: eslint-batch.cjs <eslint> lint|fix <file>...
const { readFileSync, writeFileSync } = require("node:fs");
const { resolve } = require("node:path");
const { config, load } = require("./eslint-config.cjs");

const MAX_PASSES = 10;
const [, , , mode, ...files] = process.argv;
const linter = new (load("eslint").Linter)({ configType: "flat" });
const read = (file) => readFileSync(file, "utf8");

/** A parser with types would rebuild its project for every changed file, so it is handed one for the whole pass. */
function configForPass() {
  const { parser, parserOptions } = Object.assign({}, ...config.map(({ languageOptions }) => languageOptions));
  if (!parser?.createProgram || !parserOptions?.project) return config;
  const programs = [parser.createProgram(parserOptions.project)];
  return [...config, { languageOptions: { parserOptions: { project: null, programs } } }];
}

function* lintAll(names) {
  const passConfig = configForPass();
  for (const file of names) {
    try {
      yield [file, linter.verify(read(file), passConfig, { filename: resolve(file), allowInlineConfig: false })];
    } catch (error) {
      // ESLint names the rule only where one was running. Anything else is a wrong config.
      if (!error.ruleId) throw error;
      console.error(`${error.name}: ${error.message}`);
    }
  }
}

/** Like ESLint, leaves a fix that touches an earlier one for the next pass. */
function applyFixes(source, messages) {
  const [, mark, text] = /^(\uFEFF?)(.*)$/s.exec(source);
  const fixes = messages.flatMap(({ fix }) => fix ?? []);
  let output = mark;
  let done = Number.NEGATIVE_INFINITY;
  for (const fix of fixes.sort((a, b) => a.range[0] - b.range[0] || a.range[1] - b.range[1])) {
    const [start, end] = fix.range;
    if (start <= done || start > end) continue;
    if (start < 0 || (start === 0 && fix.text.startsWith("\uFEFF"))) output = "";
    output += text.slice(Math.max(0, done), Math.max(0, start)) + fix.text;
    done = end;
  }
  return output + text.slice(Math.max(0, done));
}

function fix(names, pass) {
  const changed = [];
  for (const [file, messages] of lintAll(names)) {
    const source = read(file);
    const fixed = applyFixes(source, messages);
    if (fixed === source) continue;
    writeFileSync(file, fixed);
    changed.push(file);
  }
  if (changed.length > 0 && pass < MAX_PASSES) fix(changed, pass + 1);
}

function lint() {
  const records = [...lintAll(files)].flatMap(([file, messages]) =>
    messages.map(({ ruleId, line, message }) => ({ file, ruleId, line, message })),
  );
  console.log(JSON.stringify(records));
}

process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(2);
});
if (mode === "fix") fix(files, 1);
else lint();
