import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { parse } from "yaml";
import { packagePath } from "../../src/core/paths.js";

const read = (name: string) => parse(readFileSync(packagePath("specs", name), "utf8"));

export const OPENAPI = read("openapi.yaml");

const ajv = new Ajv({ strict: false }).addSchema(read("result.schema.json"), "result.schema.json");

export function mustFit(schema: object, data: unknown): void {
  if (!ajv.validate(schema, data)) throw new Error(`${ajv.errorsText()} in ${JSON.stringify(data)}`);
}

/** Throws unless the OpenAPI file describes this answer. */
export function mustBeDescribed(method: string, path: string, status: number, body: unknown): void {
  const template = path.replace(/\?.*/, "").replace(/^(\/api\/\w+\/)[^/]+/, "$1{id}");
  const { responses } = OPENAPI.paths[template][method.toLowerCase()];
  const { content } = status < 400 ? responses[status] : OPENAPI.components.responses.Error;
  mustFit(content ? content["application/json"].schema : { const: "" }, body);
}
