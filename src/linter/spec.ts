import { type Static, Type } from "@sinclair/typebox";
import type { Versioned } from "../core/finding.js";
import { Argv, Closed, Dictionary, Pattern } from "../core/schema.js";
import { REPOSITORY } from "../services/search/query.js";
import { InstallSchema } from "../toolchain/installation.js";
import { WarmSchema } from "../toolchain/warm.js";
import { EditsSchema } from "./edits.js";
import { KinSchema, PurposeSchema, RuleGlobs } from "./facts-spec.js";
import { ProjectSchema } from "./project-spec.js";
import { ReaderSchema } from "./reader.js";
import { ReportSchema } from "./report-spec.js";

const Arguments = Type.Array(Type.String());
const Version = (description: string) => Type.Optional(Type.String({ pattern: "^\\d+(\\.\\d+)*$", description }));
const Switch = (description: string) => Type.Optional(Closed({ on: Arguments, off: Arguments }, { description }));

const Behaviour = {
  install: InstallSchema,
  versionCommand: Argv("Prints the version of a local build."),
  catalogue: Closed(
    {
      argv: Argv("Lists the rules."),
      reader: ReaderSchema(
        ["id"],
        ["name", "docs", "url", "schema", "unfixable", "unsafeOnly", "removed", "deprecated", "flag"],
      ),
    },
    { description: "The rules, with their Markdown docs where the package has them." },
  ),
  lint: Closed({
    argv: Argv("Reports {rule} on {files} and changes nothing."),
    reader: ReaderSchema(["file", "message"], ["rule", "line", "unsafe", "edits"]),
    edits: Type.Optional(EditsSchema),
  }),
  fix: Closed({
    argv: Argv("Applies the fixes of {rule} to {files} in place. Findings are confirmed with it, and sheets show it."),
    batch: Type.Optional(Argv("Makes the same edits to many files, where that is faster or survives a crash.")),
  }),
  everyRule: Type.Optional(Type.String({ description: "A value of {rule} that lints with all rules." })),
  extensions: Type.Optional(
    Type.Array(Type.String(), { description: "The kinds of file that it reads; by default all of its language's." }),
  ),
  newestTarget: Version("The newest language version that it knows. {major} and {minor} go no higher."),
  statuses: Type.Array(Type.Integer(), { description: "The exit statuses of a lint or fix that worked." }),
  refusal: Type.Optional(Pattern("Output that means a wrong command or config, whatever the status.")),
  timeoutSeconds: Type.Optional(
    Type.Integer({ minimum: 1, description: "When one file counts as a hang; 20 by default." }),
  ),
  switches: Type.Optional(
    Closed({
      unsafe: Switch("What {unsafe} stands for. Leave it out where every fix claims to be safe."),
      options: Switch(
        "What {options} stands for with and without rule options, whose text is {value}, or {items} without a list's brackets.",
      ),
      preview: Switch("What {preview} stands for."),
    }),
  ),
  files: Type.Optional(Dictionary(Type.String(), "Templates of files that the commands need, such as a config.")),
  scripts: Type.Optional(
    Type.Array(Type.String(), {
      description: "Paths, from the spec's folder, of scripts that commands call by file name.",
    }),
  ),
  variables: Type.Optional(
    Dictionary(
      Type.Union([Type.String(), Arguments]),
      "Placeholders of its own, each a text or a list of arguments, which an override or a spec that extends it can set.",
    ),
  ),
  each: Type.Optional(
    Dictionary(Type.String(), "Placeholders that are lists: a template, filled for each selected rule."),
  ),
  env: Type.Optional(Dictionary(Type.String(), "Environment variables for every command.")),
  warm: Type.Optional(
    Closed({ rules: RuleGlobs, cache: WarmSchema }, { description: "Rules that are slow with a cold cache." }),
  ),
  signs: Type.Array(
    Closed({
      kind: Type.Union([Type.Literal("crash"), Type.Literal("syntax"), Type.Literal("fixpoint")]),
      pattern: Pattern("Sought in the output of a fix. A group named `file` saves splitting a batch to find the file."),
    }),
    { description: "How the linter reports a crash, a fix that it took back, or one that never settles." },
  ),
  settings: Type.Optional(
    Type.Array(Closed({ rules: RuleGlobs, options: Type.Array(Type.String()) }), {
      description: "Options for hunts to try, for rules that need some and have no schema.",
    }),
  ),
  outOfScope: Type.Optional(
    Type.Array(Closed({ rules: RuleGlobs, reason: Type.String() }), {
      description: "Rules for a framework or a kind of file that fixhunt does not run.",
    }),
  ),
  intended: Type.Optional(Type.Array(PurposeSchema, { description: "The changes of behaviour that rules are for." })),
  kin: Type.Optional(
    Type.Array(KinSchema, { description: "Rules that share code, so that one patch mends them all." }),
  ),
  project: Type.Optional(ProjectSchema),
  example: Type.Optional(
    Closed(
      { rule: Type.String(), extension: Type.String(), program: Type.String(), options: Type.Optional(Type.String()) },
      { description: "For `fixhunt tools test`: a program that prints something, and that the rule fixes harmlessly." },
    ),
  ),
};

const WholeSpec = Closed(
  {
    $schema: Type.Optional(Type.String()),
    id: Type.String({ pattern: "^[a-z][a-z0-9-]*$" }),
    extends: Type.Optional(Type.String({ description: "The id of a spec that supplies the fields left out here." })),
    language: Type.String({ pattern: "^[a-z][a-z0-9-]*$", description: "A folder under specs/languages." }),
    version: Type.String({ description: "The version used when --tool names none." }),
    oldest: Version("The oldest version that works. An older one is refused."),
    oldestForScan: Version("The same for `scan` and `risk`, where it differs."),
    checkout: Type.Optional(
      Type.String({
        description: "A folder, from the spec's, with unpublished rules. Commands find it at {checkout}.",
      }),
    ),
    tracker: Type.Optional(
      Type.String({ pattern: REPOSITORY.source, description: "The GitHub repository with its issues, as owner/name." }),
    ),
    rulePattern: Pattern("Matches its rule ids in any letter case, to find the linter without --tool."),
    namePattern: Type.Optional(Pattern("Matches its rules' second names; tried when no rule id fits.")),
    ...Behaviour,
    report: Type.Optional(ReportSchema),
    overrides: Type.Optional(
      Type.Array(
        Closed({
          versions: Type.String({ description: "A semver range." }),
          ...Type.Partial(Type.Object(Behaviour)).properties,
        }),
        { description: "Fields that replace those above for some versions, applied in order." },
      ),
    ),
  },
  { title: "fixhunt linter spec" },
);
export type LinterSpec = Static<typeof WholeSpec> & {
  /** The release that is installed for a spec that has no `install` of its own. */
  runsOn?: Versioned;
};

/** A spec that extends another may leave out what it inherits. */
export const LinterSpecSchema = Type.Unsafe<LinterSpec>({
  ...WholeSpec,
  required: ["id", "version", "rulePattern"],
  if: { required: ["extends"] },
  else: { required: WholeSpec.required },
});
