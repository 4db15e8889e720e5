import { readdirSync } from "node:fs";
import { join } from "node:path";
import { type Static, Type } from "@sinclair/typebox";
import { parse } from "yaml";
import { SetupError } from "../../core/errors.js";
import { Closed, validated } from "../../core/schema.js";
import { readTextFile } from "../../core/text-file.js";
import type { Repository } from "./repository.js";
import { isTameGlob } from "./sources.js";

const Names = (description: string) =>
  Type.Optional(Type.Union([Type.String(), Type.Array(Type.String())], { description }));

export const ConfigSchema = Closed(
  {
    tool: Type.Optional(
      Type.String({ pattern: "^[A-Za-z][\\w-]*(@\\d+(\\.\\d+)*)?$", description: "`id` or `id@version`." }),
    ),
    rules: Names("Ids, globs or ALL; by default those that the project enables."),
    unsafe: Type.Optional(Type.Boolean({ description: "Also test the fixes that are labelled unsafe." })),
    run: Type.Optional(Type.String({ minLength: 1, description: "The test command, for sh." })),
    exclude: Names("Files, folders or globs to leave unfixed."),
  },
  { title: "fixhunt.yaml" },
);

export type Config = Omit<Static<typeof ConfigSchema>, "rules" | "exclude"> & { rules?: string[]; exclude?: string[] };

const MAX_BYTES = 2 ** 16;
/** They reach outside the sandbox, so a repository cannot choose them. */
const USER_ONLY = ["setup", "bin", "toolFile", "tool-file", "sandbox"];

export function readConfig(repository: Repository): Config {
  const file = readdirSync(join(repository.root, repository.folder))
    .filter((name) => /^fixhunt\.ya?ml$/i.test(name))
    .sort()
    .map((name) => join(repository.folder, name))
    .find((path) => repository.has(path));
  if (!file) return {};
  // A lone CR ends a line in YAML, but not in this parser, where one comment would then hide every setting.
  const text = readTextFile(join(repository.root, file), MAX_BYTES).replace(/\r\n?/g, "\n");
  let data: Record<string, unknown>;
  try {
    data = parse(text) ?? {};
  } catch (error) {
    throw new SetupError(`${file}: not valid YAML: ${(error as Error).message}`);
  }
  const refused = USER_ONLY.find((name) => Object.hasOwn(data, name));
  if (refused) throw new SetupError(`${file}: a repository cannot choose "${refused}". Give it on the command line.`);
  const { rules, exclude, ...rest } = validated(ConfigSchema, data, file);
  const lists = {
    rules: rules === undefined ? undefined : [rules].flat().flatMap((list) => list.match(/[^\s,]+/g) ?? []),
    exclude: exclude === undefined ? undefined : [exclude].flat(),
  };
  if (lists.rules?.length === 0) throw new SetupError(`${file}: field "rules" names no rule.`);
  const wild = Object.values(lists)
    .flat()
    .find((glob) => glob !== undefined && !isTameGlob(glob));
  if (wild !== undefined)
    throw new SetupError(
      `${file}: "${wild}" must have 1 to 200 characters, no parentheses and at most three wildcards.`,
    );
  return { ...rest, ...lists };
}
