import { Ajv } from "ajv";
import { createGenerator } from "ts-json-schema-generator";
import { expect, test } from "vitest";
import { packagePath } from "../src/core/paths.js";
import { ProjectSpecSchema } from "../src/language/project.js";
import { HazardsSchema, LanguageSpecSchema, ValuesSchema } from "../src/language/spec.js";
import { TraitsSchema } from "../src/language/trait-spec.js";
import { LinterSpecSchema } from "../src/linter/spec.js";
import { ConfigSchema } from "../src/scan/project/config.js";
import { RunRequestSchema } from "../src/server/requests.js";

/** Results are described by their TypeScript types. A later release may add fields. */
function resultSchema() {
  const generator = createGenerator({
    path: packagePath("{src/core/run,src/server/api/tools,dashboard/frame}.ts"),
    tsconfig: packagePath("tsconfig.json"),
    skipTypeCheck: true,
    additionalProperties: true,
  });
  const definitions = ["Entry", "Run", "Session", "RuleListing"].map(
    (type) => generator.createSchema(type).definitions,
  );
  return { title: "fixhunt results", definitions: Object.assign({}, ...definitions) };
}

const SCHEMAS = {
  tool: () => LinterSpecSchema,
  language: () => LanguageSpecSchema,
  hazards: () => HazardsSchema,
  traits: () => TraitsSchema,
  values: () => ValuesSchema,
  project: () => ProjectSpecSchema,
  config: () => ConfigSchema,
  request: () => RunRequestSchema,
  result: resultSchema,
};

// `npx vitest run tests/schemas.test.ts -u` writes the files.
test.each(Object.entries(SCHEMAS))("specs/%s.schema.json is valid and current", async (name, schema) => {
  const document = { $schema: "http://json-schema.org/draft-07/schema#", ...schema() };
  expect(new Ajv().validateSchema(document)).toBe(true);
  await expect(`${JSON.stringify(document, null, 2)}\n`).toMatchFileSnapshot(`../specs/${name}.schema.json`);
});
