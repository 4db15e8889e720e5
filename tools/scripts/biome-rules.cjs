// Prints Biome's rules, each with what `biome explain` says of it. The argument is its executable.
const { execFileSync } = require("node:child_process");
const { writeFileSync } = require("node:fs");
const { branchesOf, readConfigSchema } = require("./config-schema.cjs");

const GROUPS = ["a11y", "complexity", "correctness", "nursery", "performance", "security", "style", "suspicious"];
const biome = (...args) => execFileSync(process.argv[2], args, { encoding: "utf8" });
const { definitions, inline } = readConfigSchema("@biomejs/biome");

/** The fields of each rule's entry in biome.json. */
const settings = new Map(
  GROUPS.flatMap((group) => {
    const { properties = {} } = definitions[group[0].toUpperCase() + group.slice(1)] ?? {};
    return Object.entries(properties).map(([name, entry]) => [
      `${group}/${name}`,
      branchesOf(inline(entry)).find((branch) => branch.properties?.level)?.properties,
    ]);
  }).filter(([, fields]) => fields),
);

/** A build without its package has no schema, but can say which rules a config turns on. */
function enabledIds() {
  const isVersion1 = /\b1\.\d+\.\d+/.test(biome("--version"));
  const rules = Object.fromEntries(GROUPS.map((group) => [group, isVersion1 ? { all: true } : "on"]));
  writeFileSync("biome.json", JSON.stringify({ linter: { rules } }));
  return biome("rage", "--linter").match(/(?<=^ +)\w+\/\w+$/gm) ?? [];
}

function describe(id) {
  const name = id.split("/")[1];
  const url = `https://biomejs.dev/linter/rules/${name.replace(/[A-Z]/g, "-$&").toLowerCase()}/`;
  const fields = settings.get(id);
  if (fields && !fields.fix) return { id, name, url, unfixable: true };
  const text = biome("explain", name);
  const fix = /^(?:- Fix:|Fix is) (\w+)/m.exec(text)?.[1].toLowerCase();
  const description = text.replace(/^.*?^(?:# )?Description\n+/ms, "");
  // From version 2, every line is indented by one space.
  const docs = text.startsWith("# ") ? description : description.replace(/^ /gm, "");
  const schema = branchesOf(fields?.options).find(({ properties = {} }) => Object.keys(properties).length > 0);
  return { id, name, url, docs, schema, unfixable: !fix, unsafeOnly: fix === "unsafe" };
}

console.log(JSON.stringify((settings.size > 0 ? [...settings.keys()] : enabledIds()).map(describe)));
