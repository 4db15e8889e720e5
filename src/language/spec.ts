import { readdirSync, readFileSync } from "node:fs";
import { type Static, type TSchema, Type } from "@sinclair/typebox";
import { parse } from "yaml";
import { packagePath } from "../core/paths.js";
import { Argv, Closed, Dictionary, Pattern, validated } from "../core/schema.js";
import { InstallSchema, RuntimeSchema } from "../toolchain/installation.js";
import { WarmSchema } from "../toolchain/warm.js";

const Words = (description: string) => Type.String({ description: `${description} Separated by white space.` });
export const TreeRule = Type.Object({}, { description: "An ast-grep rule." });

const Commands = Closed({
  compile: Argv("Checks or builds {file}; {bin} is the interpreter or compiler."),
  products: Type.Optional(
    Type.Array(Type.String(), { description: "The files that `compile` makes and `run` needs." }),
  ),
  run: Argv("Runs the program as a person would."),
});

const CheckerSchema = Closed({
  name: Type.String({ description: "For messages." }),
  extensions: Type.Array(Type.String(), { minItems: 1 }),
  required: Type.Optional(Type.Boolean({ description: "Whether a program that it rejects is no valid original." })),
  argv: Argv("Checks {files}. {release} is the interpreter's major and minor version."),
  env: Type.Optional(Dictionary(Type.String(), "For the checker.")),
  statuses: Type.Array(Type.Integer(), { description: "How it may exit when it has found errors." }),
  error: Pattern("A line of stdout that reports an error, with the groups `file` and `message`."),
  ignored: Type.Optional(Pattern("Such lines that do not count.")),
  alone: Type.Optional(Pattern("A program that could change the types of others, and so gets a process to itself.")),
  unsound: Type.String({ description: "A program with a type error, which shows that a batch was checked." }),
});
export type Checker = Static<typeof CheckerSchema>;

export const LanguageSpecSchema = Closed(
  {
    extensions: Type.Array(Type.String(), { minItems: 1, description: "The first is the usual one." }),
    neverRun: Type.Optional(
      Type.Array(Type.String(), { description: "Extensions of stubs, which are only compiled." }),
    ),
    fences: Dictionary(Type.String(), "The extension of each name that marks its code blocks in Markdown."),
    runtime: RuntimeSchema,
    ...Commands.properties,
    dialects: Type.Optional(Dictionary(Type.Partial(Commands), "Commands that replace those above, by extension.")),
    tools: Type.Optional(
      Dictionary(Closed({ version: Type.String(), install: InstallSchema }), "Programs that commands call as {name}."),
    ),
    checkers: Type.Optional(Type.Array(CheckerSchema, { description: "Type checkers, at most one for an extension." })),
    env: Dictionary(Type.String(), "For every run. {variation} counts reruns, and is 0 in the screen."),
    uncaught: Pattern("Its last match in stderr has the type of the uncaught error as its first group."),
    vet: Type.Optional(
      Closed(
        {
          compile: Argv("Builds {file} into the same products, with checks."),
          env: Dictionary(Type.String(), "For the checked run. It must cap the memory, which the sandbox cannot."),
          sound: Type.String({ description: "A program that must pass, or else the checks themselves are broken." }),
        },
        { description: "For a language with undefined behaviour: a build that fails on it." },
      ),
    ),
    warm: Type.Optional(WarmSchema),
    harness: Closed({
      file: Type.String(),
      argv: Argv("Runs {file} on {batch}; see docs/languages.md."),
      programs: Type.Integer({ minimum: 1, description: "The size of a full batch." }),
    }),
    reduction: Type.Optional(
      Closed(
        { steps: Type.Integer({ minimum: 1 }), candidates: Type.Integer({ minimum: 1, description: "In each step." }) },
        { description: "Limits for a language whose programs are costly to try." },
      ),
    ),
    unstable: Pattern("Output that differs from run to run, such as an address."),
    preamble: Pattern("The lines that must stay first in a file."),
    keywords: Words("Words that are not names."),
    literal: Pattern("A string or number literal."),
    roles: Dictionary(TreeRule, "Named kinds of node, for hazards and reduction."),
  },
  { title: "fixhunt language" },
);
export type LanguageSpec = Static<typeof LanguageSpecSchema>;

const Templates = (description: string) =>
  Type.Optional(Type.Union([Type.String(), Type.Array(Type.String(), { minItems: 1 })], { description }));

export const StepSchema = Closed({
  at: Type.Union([Type.String(), TreeRule], { description: "A role, `token`, `program`, or an ast-grep rule." }),
  where: Type.Optional(
    Type.Union([Type.Literal("inside"), Type.Literal("around"), Type.Literal("anywhere")], {
      description: "Inside the statements that the fix changes (the default), around its edit, or anywhere.",
    }),
  ),
  text: Type.Optional(Pattern("The node's text must match; the groups are @{1}, @{2} and so on.")),
  become: Templates("What the node, @{it}, becomes."),
  outer: Templates("What the nearest flagged expression that holds the node becomes."),
  statement: Templates("What the statement that holds the node becomes; @{node} is the node's text."),
  program: Templates("What the whole program becomes."),
  all: Type.Optional(
    Type.Union([Type.Literal("same"), Type.Literal("every")], {
      description: "Change together the nodes with the same text anywhere, or every node that the step applies to.",
    }),
  ),
  extensions: Type.Optional(Type.Array(Type.String(), { description: "Apply only to programs of these kinds." })),
  tight: Type.Optional(Type.Boolean({ description: "Also remove the spaces on both sides of the node." })),
  rare: Type.Optional(Type.Boolean({ description: "Whether few people would write this, so that its suspects wait." })),
});
export type Step = Static<typeof StepSchema>;

const HazardSchema = Closed({
  id: Type.String({ pattern: "^[a-z-]+$" }),
  about: Type.String({ description: "One sentence." }),
  weight: Type.Optional(Type.Number({ exclusiveMinimum: 0, description: "Its share of the effort; 1 by default." })),
  rare: StepSchema.properties.rare,
  prints: Type.Optional(Type.String({ description: "What the original must print for the hazard to be at work." })),
  steps: Type.Array(StepSchema, { minItems: 1 }),
});
export type Hazard = Static<typeof HazardSchema>;

export const HazardsSchema = Type.Array(HazardSchema, { title: "fixhunt hazards" });

export const ValuesSchema = Closed(
  {
    lists: Dictionary(Type.Array(Type.String(), { minItems: 1 }), "What each @{name} in a template may stand for."),
    helpers: Dictionary(Type.String(), "Definitions and imports, added to a program that uses one of a key's names."),
    reductions: Type.Array(StepSchema, { description: "Steps that may make a program simpler." }),
  },
  { title: "fixhunt values" },
);
export type Values = Static<typeof ValuesSchema>;

export const languageFile = (id: string, name: string): string => packagePath("specs", "languages", id, name);

export const languageIds = (): string[] => readdirSync(packagePath("specs", "languages"));

export function loadLanguageFile<T extends TSchema>(schema: T, id: string, name: string): Static<T> {
  const file = languageFile(id, name);
  return validated(schema, parse(readFileSync(file, "utf8"), { maxAliasCount: -1 }), file);
}

export const loadLanguageSpec = (id: string): LanguageSpec => loadLanguageFile(LanguageSpecSchema, id, "language.yaml");

export const loadHazards = (id: string): Hazard[] => loadLanguageFile(HazardsSchema, id, "hazards.yaml");

export const loadValues = (id: string): Values => loadLanguageFile(ValuesSchema, id, "values.yaml");
