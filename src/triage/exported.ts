import { readFileSync } from "node:fs";
import { Type } from "@sinclair/typebox";
import type { Finding } from "../core/finding.js";
import { packagePath } from "../core/paths.js";
import { validated } from "../core/schema.js";
import { readJsonFile } from "../core/text-file.js";

const MAX_BYTES = 2 ** 26;

export const readJson = (path: string): unknown => readJsonFile(path, MAX_BYTES);

/** The findings of a baseline, or of what any command printed with `--json`. */
export function findingsIn(document: unknown, path: string): Finding[] {
  const { definitions } = JSON.parse(readFileSync(packagePath("specs", "result.schema.json"), "utf8"));
  const schema = Type.Object(
    { findings: Type.Array(Type.Unsafe<Finding>({ $ref: "#/definitions/Finding" })) },
    { definitions },
  );
  const isOne = typeof document === "object" && document !== null && "program" in document;
  return validated(schema, isOne ? { findings: [document] } : document, path).findings;
}
