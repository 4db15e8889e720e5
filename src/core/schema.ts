import { type ObjectOptions, type Static, type TProperties, type TSchema, Type } from "@sinclair/typebox";
import { Ajv, type ErrorObject } from "ajv";
import { SetupError } from "./errors.js";

// Our schemas are fixed and tested, so checking and optimising them on every start would only cost time.
const ajv = new Ajv({ verbose: true, validateSchema: false, meta: false, code: { optimize: false } });
ajv.addFormat("regex", (source) => {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
});

/** An object that refuses unknown fields, so that a misspelt one is an error and not a silent default. */
export const Closed = <T extends TProperties>(properties: T, options: ObjectOptions = {}) =>
  Type.Object(properties, { ...options, additionalProperties: false });

export const Pattern = (description: string) => Type.String({ format: "regex", description });

export const Argv = (description: string) => Type.Array(Type.String(), { minItems: 1, description });

export const Dictionary = <T extends TSchema>(value: T, description: string) =>
  Type.Record(Type.String(), value, { description });

function explain(errors: ErrorObject[]): string {
  // A union reports every branch; the deepest error is from the branch that the author meant.
  const [error] = errors.toSorted((a, b) => b.instancePath.length - a.instancePath.length) as [ErrorObject];
  const field = (...more: string[]) => `"${[...error.instancePath.split("/").slice(1), ...more].join(".")}"`;
  if (error.keyword === "required") return `field ${field(error.params.missingProperty)} is missing`;
  if (error.keyword === "additionalProperties") {
    const known = Object.keys(error.parentSchema?.properties ?? {}).join(", ");
    return `field ${field(error.params.additionalProperty)} is unknown; the fields here are ${known}`;
  }
  const subject = error.instancePath ? `field ${field()}` : "the document";
  if (error.keyword === "format") return `${subject} is not a valid regular expression`;
  if (error.keyword !== "const") return `${subject} ${error.message}`;
  const choices = errors.filter((other) => other.keyword === "const" && other.instancePath === error.instancePath);
  return `${subject} must be ${choices.map(({ params }) => JSON.stringify(params.allowedValue)).join(" or ")}`;
}

/** Gives `data` its schema's type, or names the file, the field and the reason. */
export function validated<T extends TSchema>(schema: T, data: unknown, file: string): Static<T> {
  const validate = ajv.compile(schema);
  if (!validate(data)) throw new SetupError(`${file}: ${explain(validate.errors ?? [])}.`);
  return data as Static<T>;
}
