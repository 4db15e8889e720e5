import { interleave, unique } from "../core/collections.js";

interface Schema {
  $ref?: string;
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  default?: unknown;
  minimum?: number;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  items?: Schema | Schema[];
  properties?: Record<string, Schema>;
}

const MAX_DEPTH = 6;

/** Values that a schema accepts and that are not its default, the most different first. */
function samples(schema: Schema | undefined, root: unknown, depth: number): unknown[] {
  if (!schema || depth > MAX_DEPTH) return [];
  const deeper = (inner: Schema | undefined) => samples(inner, root, depth + 1);
  if (schema.$ref) {
    const path = schema.$ref.split("/").slice(1);
    return deeper(path.reduce((value, key) => (value as Record<string, unknown>)?.[key], root) as Schema);
  }
  const branches = schema.anyOf ?? schema.oneOf ?? schema.allOf;
  const listed = schema.enum ?? ("const" in schema ? [schema.const] : branches && interleave(branches.map(deeper)));
  if (listed) return listed.filter((value) => value !== schema.default && value !== null);
  if (schema.properties) {
    const choices = Object.entries(schema.properties).map(([name, inner]) =>
      deeper(inner).map((value) => [name, value]),
    );
    const allChanged = choices.flatMap((values) => values.slice(0, 1));
    return allChanged.length > 0
      ? [allChanged, ...interleave(choices).map((one) => [one])].map(Object.fromEntries)
      : [];
  }
  if (Array.isArray(schema.items)) {
    const choices = schema.items.map(deeper);
    const firsts = choices.map(([first]) => first);
    const tuples = choices.map((values, place) => values.map((value) => [...firsts.slice(0, place), value]));
    return interleave(tuples.reverse()).filter((tuple) => !tuple.includes(undefined));
  }
  const types = [schema.type].flat();
  if (types.includes("boolean")) return schema.default === undefined ? [true, false] : [!schema.default];
  if (types.includes("integer")) return [Math.max(1, schema.minimum ?? 1)];
  return deeper(schema.items).map((item) => [item]);
}

/** Other options to try for a rule, as JSON. A list of schemas stands for a list of options. */
export function optionsFrom(schemaJson: string): string[] {
  const parsed = schemaJson ? JSON.parse(schemaJson) : undefined;
  const root = Array.isArray(parsed) ? { items: parsed } : parsed;
  return unique(samples(root || undefined, root, 0).map((value) => JSON.stringify(value)));
}
