import { type Static, Type } from "@sinclair/typebox";
import { Closed, Pattern } from "../core/schema.js";

const Field = Type.Union([
  Type.String({ description: "A template over the record, such as {fix.applicability}." }),
  Closed({
    from: Type.String(),
    matches: Pattern("The field is the first group, or else the whole match; it is empty without a match."),
    as: Type.Optional(Type.String({ description: "Builds the field from the groups instead, as in $1/$2." })),
  }),
]);
type Field = Static<typeof Field>;

/** The schema of a reader that yields the `required` fields and may yield the `optional` ones. */
export const ReaderSchema = (required: string[], optional: string[]) =>
  Type.Unsafe<Reader>(
    Closed({
      format: Type.Union([Type.Literal("json"), Type.Literal("regex")]),
      records: Type.Optional(
        Type.String({
          description: "json: the dotted path of the list. regex: a pattern with named groups, matched on each line.",
        }),
      ),
      fields: Closed({
        ...Object.fromEntries(required.map((name) => [name, Field])),
        ...Object.fromEntries(optional.map((name) => [name, Type.Optional(Field)])),
      }),
    }),
  );

export interface Reader {
  format: "json" | "regex";
  records?: string;
  fields: Record<string, Field>;
}

const valueAt = (root: unknown, path: string): unknown =>
  path
    .split(".")
    .filter(Boolean)
    .reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], root);

const FORMATS: Record<Reader["format"], (output: string, records: string) => unknown> = {
  json: (output, path) => valueAt(JSON.parse(output), path),
  regex: (output, pattern) => [...output.matchAll(new RegExp(pattern, "gm"))].map((match) => match.groups),
};

function textOf(value: unknown): string {
  if (value === undefined || value === null || value === false) return "";
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

function fieldOf(record: unknown, field: Field): string {
  const template = typeof field === "string" ? field : field.from;
  const value = template.replace(/\{([\w.]+)\}/g, (_, path: string) => textOf(valueAt(record, path)));
  if (typeof field === "string") return value;
  const match = new RegExp(field.matches).exec(value);
  if (match && field.as) return field.as.replace(/\$(\d)/g, (_, group: string) => match[Number(group)] ?? "");
  return match?.[1] ?? match?.[0] ?? "";
}

/** Turns a linter's output into flat records. An empty field means "no" or "absent". */
export function read(reader: Reader, output: string): Record<string, string>[] {
  const records = FORMATS[reader.format](output, reader.records ?? "");
  if (!Array.isArray(records)) throw new Error(`there is no list at "${reader.records ?? ""}"`);
  return records.map((record) =>
    Object.fromEntries(Object.entries(reader.fields).map(([name, field]) => [name, fieldOf(record, field)])),
  );
}
