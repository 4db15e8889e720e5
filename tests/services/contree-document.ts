import { existsSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { execa } from "execa";
import { parse } from "yaml";
import { cacheFolder } from "../../src/core/paths.js";
import type { Received } from "../stand-ins/serve.js";

const VERSION = "0.4.4";
const PYTHON = "python3";

interface Endpoint {
  parameters?: { name: string; in: string; required?: boolean; schema: object }[];
  requestBody?: { content: Record<string, { schema: object }> };
}

/** The makers' OpenAPI document, from a docstring in their Python client. None of that client's code is run. */
async function fetchDocument() {
  const folder = join(cacheFolder(), "contracts");
  const wheel = join(folder, `contree_client-${VERSION}-py3-none-any.whl`);
  if (!existsSync(wheel)) {
    const flags = ["--no-deps", "--only-binary=:all:", "--dest", folder];
    await execa(PYTHON, ["-m", "pip", "download", ...flags, `contree-client==${VERSION}`]);
  }
  const script = `import ast, sys, zipfile
source = zipfile.ZipFile(sys.argv[1]).read("contree_client/spec_info.py")
print(ast.get_docstring(ast.parse(source)).split(".. code-block:: yaml")[1])`;
  const { stdout } = await execa(PYTHON, ["-c", script, wheel]);
  // The document allows any further field, which would let a misspelt one through.
  return parse(stdout, (_, value) => {
    const node = value as { type?: string; properties?: object } | null;
    return node?.type === "object" && node.properties ? { additionalProperties: false, ...node } : value;
  });
}

/** Gives a judge of requests: it names the documented endpoint, and lists all that the request gets wrong. */
export async function documentedEndpoints() {
  const { paths, components } = await fetchDocument();
  const uuid = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
  const ajv = new Ajv({ strict: false, formats: { uuid, password: true, binary: true } });
  const check = (schema: object, value: unknown) =>
    ajv.validate({ ...schema, components }, value) ? [] : [ajv.errorsText()];
  const patternOf = (template: string) =>
    new RegExp(`^/sandboxes/v1${template.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`);

  return ({ method, url, headers, body }: Received): { endpoint: string; faults: string[] } => {
    const template = Object.keys(paths).find(
      (it) => patternOf(it).test(url.pathname) && paths[it][method.toLowerCase()],
    );
    if (!template) return { endpoint: `${method} ${url.pathname}`, faults: ["no such endpoint"] };
    const { parameters = [], requestBody }: Endpoint = { ...paths[template], ...paths[template][method.toLowerCase()] };
    const given = { ...patternOf(template).exec(url.pathname)?.groups, ...Object.fromEntries(url.searchParams) };
    const ofParameters = {
      type: "object",
      additionalProperties: false,
      properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
      required: parameters.filter(({ required }) => required).map(({ name }) => name),
    };
    const type = headers["content-type"] ?? "";
    const ofBody = requestBody?.content[type]?.schema;
    const faults = [
      ...check(ofParameters, given),
      ...(ofBody && type === "application/json" ? check(ofBody, JSON.parse(`${body}`)) : []),
      ...(!ofBody && (requestBody || body.length > 0) ? [`no body of the type "${type}" is documented`] : []),
      ...(headers.authorization?.startsWith("Bearer ") && headers.project ? [] : ["a security header is missing"]),
    ];
    return { endpoint: `${method} ${template}`, faults };
  };
}
