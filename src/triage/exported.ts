import { readFileSync } from "node:fs";
import { Type } from "@sinclair/typebox";
import { packagePath } from "../core/paths.js";
import { validated } from "../core/schema.js";
import { readJsonFile } from "../core/text-file.js";
import { LATER_FIELDS, type Written } from "./written.js";

const MAX_BYTES = 2 ** 26;

export const readJson = (path: string): unknown => readJsonFile(path, MAX_BYTES);

/** The findings of a baseline, or of what any command printed with `--json`, in any release. */
export function findingsIn(document: unknown, path: string): Written[] {
  const { definitions } = JSON.parse(readFileSync(packagePath("specs", "result.schema.json"), "utf8"));
  const { Finding } = definitions;
  Finding.required = Finding.required.filter((field: string) => !LATER_FIELDS.some((later) => later === field));
  const schema = Type.Object(
    { findings: Type.Array(Type.Unsafe<Written>({ $ref: "#/definitions/Finding" })) },
    { definitions },
  );
  const isOne = typeof document === "object" && document !== null && "program" in document;
  return validated(schema, isOne ? { findings: [document] } : document, path).findings;
}
