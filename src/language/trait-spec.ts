import { type Static, Type } from "@sinclair/typebox";
import { Closed, Pattern } from "../core/schema.js";
import { loadLanguageFile, StepSchema, TreeRule } from "./spec.js";

export const LAYOUT_MECHANISMS = [
  "comment-mishandled",
  "tokens-fused",
  "statements-joined",
  "line-break-mishandled",
  "parentheses-mishandled",
  "characters-miscounted",
  "preprocessor-mishandled",
] as const;
/** The mechanisms that a trait can stand for. The others are read from the edit itself. */
const TRAIT_MECHANISMS = [...LAYOUT_MECHANISMS, "import-assumed", "type-assumed"] as const;

const Flag = (description: string) => Type.Optional(Type.Boolean({ description }));
const Query = (description: string) => Type.Union([Type.String(), TreeRule], { description });

const RewordingSchema = Closed({
  ...Type.Partial(Type.Omit(StepSchema, ["where", "rare"])).properties,
  names: Type.Optional(
    Type.Array(Type.String(), { description: "What @{fresh} may stand for: one that the program does not use." }),
  ),
});
export type Rewording = Static<typeof RewordingSchema>;

const TraitSchema = Closed({
  id: Type.String({ pattern: "^[a-z-]+$", description: "Traits that one patch would mend share an id." }),
  about: Type.String({ description: 'A clause that can follow "where".' }),
  at: Type.Optional(Query("A role or an ast-grep rule. Without it, `text` is sought in the whole program.")),
  text: Type.Optional(Pattern("Sought in the text. Its groups are @{1}, @{2} and so on.")),
  code: Type.Optional(Pattern("Like `text`, but comments and the contents of strings are hidden from it.")),
  before: Type.Optional(Pattern("The code before it must match.")),
  after: Type.Optional(Pattern("The code after it must match.")),
  error: Type.Optional(Pattern("The fixed program's error must match.")),
  wellKnown: Flag("Whether it must be a well-known name, other than an import or a member."),
  anywhere: Flag("Whether it counts far from the edit, as a value does."),
  behaviour: Flag("Whether it counts only in a change of behaviour."),
  unless: Type.Optional(Pattern("Where all that the fix adds and removes matches, the rule is about this trait.")),
  mechanism: Type.Optional(Type.Union(TRAIT_MECHANISMS.map((id) => Type.Literal(id)))),
  splits: Flag("Whether a bug that needs it is another than one that does not."),
  rare: Flag("Whether real code lacks it, so that a witness that needs it is contrived."),
  plainer: Type.Optional(
    Type.Array(RewordingSchema, { description: "Ways to do without it. One with no `at` applies where the trait is." }),
  ),
});
export type Trait = Static<typeof TraitSchema>;

export const TraitsSchema = Closed(
  {
    name: Type.String({ description: "The language, as a sentence names it." }),
    wellKnown: Type.String({ description: "Names of built-ins and standard modules, separated by white space." }),
    printedForm: Pattern("Output that only shows how a type, function or pattern is spelled."),
    typeErrors: Pattern("An uncaught error that says that a value has the wrong type."),
    falseAlarms: Type.Optional(Pattern("What the type checker says against code that is sound.")),
    nodes: Closed({
      comment: Query("A comment."),
      content: Query("The characters of a string."),
      import: Query("An import."),
      operation: Query("An expression with an operator, which may need parentheses."),
      call: Query("A call, whose text starts with what it calls."),
      effect: Query("An expression with a side effect, beside the calls of the program's own functions."),
      member: Query("The name of a method or field, where the program defines it."),
    }),
    traits: Type.Array(TraitSchema, { description: "Of several that a witness has, the first is the telling one." }),
    showing: Type.Array(RewordingSchema, { description: "Ways to make a silent program print, the best first." }),
  },
  { title: "fixhunt traits" },
);
export type TraitSpec = Static<typeof TraitsSchema>;

export const loadTraits = (id: string): TraitSpec => loadLanguageFile(TraitsSchema, id, "traits.yaml");
