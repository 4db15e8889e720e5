import { type Static, Type } from "@sinclair/typebox";
import { Argv, Closed, Dictionary, Pattern } from "../core/schema.js";
import { EditsSchema } from "./edits.js";
import { ReaderSchema } from "./reader.js";

const Clue = Closed({
  file: Type.String({
    description: "A path or glob, from the scanned folder or one above it. {package} is the linter's.",
  }),
  pattern: Type.Optional(Pattern("What the file must hold. Its first group is the value.")),
});
export type Clue = Static<typeof Clue>;

const Clues = (description: string) => Type.Array(Clue, { description });
const Arguments = Type.Array(Type.String());

export const ProjectSchema = Closed(
  {
    configs: Clues("Signs that a project uses this linter."),
    isDefault: Type.Optional(Type.Boolean({ description: "Whether it serves projects that configure no linter." })),
    defaultRules: Type.Optional(
      Type.Array(Type.String(), { description: "Rules or globs for a project that has none of `configs`." }),
    ),
    versions: Clues("Where a project pins its version, the most exact first."),
    targets: Type.Optional(Clues("Where a project names the language version that the linter targets.")),
    unsafeClues: Type.Optional(Clues("Signs that the project's own `--fix` applies unsafe fixes too.")),
    scopes: Closed(
      { project: Arguments, named: Arguments, all: Arguments },
      { description: "What {scope} stands for: the project's own rules, those in {named} too, or all rules." },
    ),
    each: Type.Optional(Dictionary(Type.String(), "Lists: a template, filled for each rule that is asked for.")),
    others: Type.Optional(
      Dictionary(Type.String(), "Lists: a template, filled in a fix for each fixable rule that is not asked for."),
    ),
    lint: Closed({
      argv: Argv("Reports on the current folder with the project's config, and changes nothing."),
      reader: ReaderSchema(["file", "rule"], ["line", "column", "message", "unfixable", "unsafe", "edits", "error"]),
      edits: Type.Optional(EditsSchema),
      escapesPaths: Type.Optional(Type.Boolean({ description: "Whether it writes a comma in a path as %2C." })),
    }),
    fix: Argv("Applies only the fixes of {ids} to {paths}, with the project's config."),
    format: Type.Optional(
      Closed({
        clues: Clues("Signs that a project uses the linter's own formatter."),
        isOnByDefault: Type.Optional(
          Type.Boolean({ description: "Whether a project can have it on without having chosen it." }),
        ),
        argv: Argv("Formats {paths} in place, with the project's config and excludes, and exits 0."),
      }),
    ),
    refusal: Type.Optional(Pattern("Replaces the spec's `refusal`.")),
    env: Type.Optional(Dictionary(Type.String(), "Replaces the spec's `env`.")),
    command: Type.Optional(Type.String({ description: "How an owner lints the project, for the sheet of a break." })),
    advice: Closed({
      config: Type.String({ description: "The line that switches off the fix of {rule}, or else the rule." }),
      comment: Type.String({ description: "The comment that exempts one site from {rule}." }),
    }),
  },
  { description: "How to run it on a real project, for `scan` and `risk`." },
);
