// Lints or fixes a project with its own config. ESLint's command cannot apply the fixes of only some rules.
// Usage: eslint-project.cjs <eslint> <plugin's package, if any> on=<rules> lint|only=<rules> <path>...
const { realpathSync } = require("node:fs");
const { createRequire } = require("node:module");

const TYPESCRIPT = "**/*.{ts,mts,cts,tsx}";
/** The removal of a comment that disables nothing belongs to no rule, so it goes by the name of its setting. */
const UNUSED_DIRECTIVE = "reportUnusedDisableDirectives";
const NO_CONFIG = /Could not find config file|No ESLint configuration found/;

const [, , bin, pluginPackage, scope, mode, ...paths] = process.argv;
const listIn = (text) => text.split("=")[1]?.match(/[^,]+/g) ?? [];
const [added, asked] = [listIn(scope), listIn(mode)];
const ours = createRequire(realpathSync(bin));
const eslint = ours("eslint");
const ruleOf = ({ ruleId, fix }) => ruleId ?? (fix && UNUSED_DIRECTIVE);

/** The project's own copy comes first, because ESLint refuses two plugins of one name. */
function loadPlugin() {
  const loaded = ours(require.resolve(pluginPackage, { paths: [process.cwd(), realpathSync(bin)] }));
  return { plugin: loaded.plugin ?? loaded.default ?? loaded, parser: loaded.parser };
}

/** A level alone leaves the project's options as they are. */
const addedRules = () => Object.fromEntries(added.map((id) => [id, "warn"]));

function flatAdditions({ needsTypes }) {
  if (added.length === 0) return [];
  // `files` would make ESLint read kinds of file that the project has no parser for.
  const scripts = { ignores: ["**/*.*", "!**/*.{js,mjs,cjs,jsx,ts,mts,cts,tsx}"], rules: addedRules() };
  if (!pluginPackage) return [scripts];
  const { plugin, parser } = loadPlugin();
  const plugins = { [added[0].slice(0, added[0].lastIndexOf("/"))]: plugin };
  if (!parser) return [{ ...scripts, plugins }];
  const parserOptions = needsTypes ? { projectService: true } : {};
  return [{ files: [TYPESCRIPT], plugins, rules: addedRules(), languageOptions: { parser, parserOptions } }];
}

const WITHOUT_CONFIG = {
  overrideConfigFile: true,
  baseConfig: [{ files: ["**/*.{js,jsx}"], languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } } }],
};

/** Before release 7, this was the only interface. */
function lintWithEngine(fix) {
  const report = new eslint.CLIEngine({ rules: addedRules(), fix }).executeOnFiles(paths);
  eslint.CLIEngine.outputFixes(report);
  return report.results;
}

async function lint(attempt) {
  const { hasNoConfig } = attempt;
  const ESLint = (await eslint.loadESLint?.(hasNoConfig ? { useFlatConfig: true } : {})) ?? eslint.ESLint;
  const isAsked = (report) => asked.includes(ruleOf(report));
  const isFixing = asked.length > 0;
  if (!ESLint) return lintWithEngine(isFixing && isAsked);
  const flat = () => ({
    ...(hasNoConfig && WITHOUT_CONFIG),
    ...(isFixing &&
      !asked.includes(UNUSED_DIRECTIVE) &&
      Number.parseInt(ESLint.version, 10) >= 9 && { ruleFilter: isAsked }),
    overrideConfig: [{ ignores: [".fixhunt/"] }, ...flatAdditions(attempt)],
    warnIgnored: false,
  });
  const options = ESLint.configType === "flat" ? flat() : { overrideConfig: { rules: addedRules() } };
  try {
    const results = await new ESLint({ ...options, fix: isFixing && isAsked }).lintFiles(paths);
    await ESLint.outputFixes(results);
    return results;
  } catch (error) {
    if (added.length === 0) throw error;
    if (!hasNoConfig && NO_CONFIG.test(error.message)) return lint({ ...attempt, hasNoConfig: true });
    if (!attempt.needsTypes && /type information/.test(error.message)) return lint({ ...attempt, needsTypes: true });
    throw error;
  }
}

function remedyFor({ message, code }) {
  if (NO_CONFIG.test(message)) return "Add a config, or name the rules with --rules.";
  return /MODULE_NOT_FOUND/.test(code) ? "Install the project's packages, or give --setup 'npm ci'." : "";
}

lint({}).then(
  (results) => {
    if (asked.length > 0) return;
    const records = results.flatMap(({ filePath, messages }) =>
      messages.map(({ ruleId, line, fix, fatal, message }) => ({
        file: filePath,
        line,
        rule: ruleOf({ ruleId, fix }),
        message,
        unfixable: !fix,
        edits: fix && [fix],
        error: fatal && message,
      })),
    );
    console.log(JSON.stringify(records));
  },
  (error) => {
    console.error(`${error.message} ${remedyFor(error)}`);
    process.exitCode = 2;
  },
);
