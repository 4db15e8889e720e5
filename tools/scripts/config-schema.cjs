/** Reads the JSON Schema that a package ships for its config. A local build may have none. */
exports.readConfigSchema = (name) => {
  let root = {};
  try {
    root = require(`${process.env.NODE_PATH}/${name}/configuration_schema.json`);
  } catch {}
  const definitions = root.definitions ?? root.$defs ?? {};

  /** A part of the schema with its references filled in. A recursive one becomes "anything". */
  function inline(node, above = []) {
    if (Array.isArray(node)) return node.map((item) => inline(item, above));
    if (node === null || typeof node !== "object") return node;
    const { $ref, ...rest } = node;
    const target = $ref?.split("/").at(-1);
    if (target) return above.includes(target) ? {} : inline({ ...definitions[target], ...rest }, [...above, target]);
    const isProse = ([key, value]) => /description$/i.test(key) && typeof value === "string";
    const entries = Object.entries(rest).filter((entry) => !isProse(entry));
    const { allOf, ...own } = Object.fromEntries(entries.map(([key, value]) => [key, inline(value, above)]));
    return Object.assign(own, ...(allOf ?? []));
  }
  return { definitions, inline };
};

/** Every shape that a schema allows. */
exports.branchesOf = function branchesOf(schema = {}) {
  return (schema.anyOf ?? schema.oneOf)?.flatMap((branch) => branchesOf(branch)) ?? [schema];
};
