import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { optionsFrom } from "../../src/generate/options.js";

const flags = {
  type: "object",
  properties: {
    loose: { type: "boolean", default: false },
    style: { $ref: "#/definitions/style" },
    name: { type: "string" },
  },
  additionalProperties: false,
};
const schema = {
  definitions: { style: { enum: ["short", "long"], default: "short" } },
  anyOf: [
    { type: "array", items: [{ enum: ["always"] }, flags], minItems: 0, maxItems: 2 },
    { type: "array", items: [{ const: "never" }], maxItems: 1 },
  ],
};

test("the options drawn from a schema are valid, and the first changes all that it can", () => {
  const options = optionsFrom(JSON.stringify(schema)).map((text) => JSON.parse(text));
  expect(options[0]).toEqual(["always", { loose: true, style: "long" }]);
  expect(options).toContainEqual(["never"]);
  expect(options.filter((value) => !new Ajv({ strict: false }).validate(schema, value))).toEqual([]);
});

test.each(["", "[]", "false", '{"$ref": "#"}', '[{"type": "string"}]'])("the schema %j offers none", (text) => {
  expect(optionsFrom(text)).toEqual([]);
});
