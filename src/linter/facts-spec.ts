import { type Static, Type } from "@sinclair/typebox";
import { Closed, Pattern } from "../core/schema.js";

export const RuleGlobs = Type.Array(Type.String(), { description: "Ids or globs." });

export const PurposeSchema = Closed({
  rules: RuleGlobs,
  reason: Type.String(),
  edit: Type.Optional(Pattern('Only for an edit that matches, written "old code → new code".')),
  program: Type.Optional(Pattern("Only for a reproducer that matches.")),
  reorders: Type.Optional(Type.Boolean({ description: "Only where the same words are printed in another order." })),
  covers: Type.Optional(
    Type.Array(Type.String(), {
      description:
        'What is meant beside another result: a mechanism such as "operand-dropped", or an uncaught "error".',
    }),
  ),
});
export type Purpose = Static<typeof PurposeSchema>;

export const KinSchema = Closed({
  name: Type.String({ description: "The code that they share. It is part of the id of their groups." }),
  rules: RuleGlobs,
  faults: Type.Optional(
    Type.Array(Type.String(), { description: "Only for these: a mechanism, a trait's id, or `mechanism/detail`." }),
  ),
});
