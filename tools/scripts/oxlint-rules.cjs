// Prints oxlint's rules. Only its table says, in every version, which have a fix. The argument is its executable.
const { execFileSync } = require("node:child_process");
const { branchesOf, readConfigSchema } = require("./config-schema.cjs");

const list = (...flags) => execFileSync(process.argv[2], ["--rules", ...flags], { encoding: "utf8" });
const { definitions, inline } = readConfigSchema("oxlint");

/** In the config, a rule's options follow its level in one list. */
function schemaOf(id) {
  const setting = definitions.DummyRuleMap?.properties?.[id.replace(/^eslint\//, "")];
  const items = branchesOf(inline(setting)).find(({ items }) => items?.length > 1)?.items;
  return items?.slice(1);
}

// Before 0.15, this prints the table too.
const listing = list("--format", "json");
const typed = listing.startsWith("[") ? JSON.parse(listing).filter((rule) => rule.type_aware) : [];
const rules = [...list().matchAll(/^\| ([a-z][\w/-]*) +\| (\w+) +\|.*\|(.*)\|$/gm)].map(([, name, scope, marks]) => {
  const id = `${scope.replace("_", "-")}/${name}`;
  return {
    id,
    url: `https://oxc.rs/docs/guide/usage/linter/rules/${scope}/${name}.html`,
    unfixable: !/🛠|💡/u.test(marks),
    // A rule marked dangerous may still make safe fixes, so only suggestions are sure to need a flag.
    unsafeOnly: marks.includes("💡") && !marks.includes("🛠"),
    schema: schemaOf(id),
    flag: typed.some((rule) => rule.scope === scope && rule.value === name) && "--type-aware",
  };
});
console.log(JSON.stringify(rules));
