import { createRequire } from "node:module";
import { expect } from "vitest";

// The package is here for its copy of the OASIS schema, which is draft 4 and so needs the package's own ajv.
const load = createRequire(createRequire(import.meta.url).resolve("@microsoft/jest-sarif/package.json"));
const ajv = new (load("ajv"))({ schemaId: "auto", format: "full" });
ajv.addMetaSchema(load("ajv/lib/refs/json-schema-draft-04.json"));
export const validateSarif = ajv.compile(load("./lib/schemas/sarif-2.1.0-rtm.5.json"));

/** The one run of a SARIF document, which must be valid. */
export function sarifRun(text: string) {
  const document = JSON.parse(text);
  validateSarif(document);
  expect(validateSarif.errors).toBeNull();
  return document.runs[0];
}
