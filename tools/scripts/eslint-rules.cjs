// Prints the rules of the config's plugins, or else ESLint's own.
const { config, load } = require("./eslint-config.cjs");

const pluginRules = config
  .flatMap(({ plugins = {} }) => Object.entries(plugins))
  .flatMap(([prefix, { rules }]) => Object.entries(rules).map(([name, rule]) => [`${prefix}/${name}`, rule]));
const { Linter } = load("eslint");
const builtinRules = () =>
  Number.parseInt(Linter.version, 10) >= 8 ? load("eslint/use-at-your-own-risk").builtinRules : new Linter().getRules();
const rules = pluginRules.length > 0 ? pluginRules : [...builtinRules()];

const describe = ([id, { meta = {} }]) => ({
  id,
  docs: meta.docs?.description,
  url: meta.docs?.url,
  unfixable: !meta.fixable,
  schema: Object.keys(meta.schema || {}).length > 0 && meta.schema,
});
console.log(JSON.stringify(rules.map(describe)));
