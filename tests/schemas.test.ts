import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { ProjectSpecSchema } from "../src/language/project.js";
import { HazardsSchema, LanguageSpecSchema, ValuesSchema } from "../src/language/spec.js";
import { LinterSpecSchema } from "../src/linter/spec.js";
import { ConfigSchema } from "../src/scan/config.js";

const SCHEMAS = {
  tool: LinterSpecSchema,
  language: LanguageSpecSchema,
  hazards: HazardsSchema,
  values: ValuesSchema,
  project: ProjectSpecSchema,
  config: ConfigSchema,
};

// `npx vitest run tests/schemas.test.ts -u` writes the files.
test.each(Object.entries(SCHEMAS))("specs/%s.schema.json is valid and current", async (name, schema) => {
  const document = { $schema: "http://json-schema.org/draft-07/schema#", ...schema };
  expect(new Ajv().validateSchema(document)).toBe(true);
  await expect(`${JSON.stringify(document, null, 2)}\n`).toMatchFileSnapshot(`../specs/${name}.schema.json`);
});
