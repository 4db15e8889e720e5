import { type Static, Type } from "@sinclair/typebox";
import { Closed, Dictionary, Pattern } from "../core/schema.js";

const Lines = (description: string) => Type.Array(Type.String(), { minItems: 1, description });

const Choice = Closed({
  by: Type.String({ description: "The fact that decides." }),
  cases: Dictionary(Type.String(), "Texts by pattern. The first that matches counts; with none, the text is empty."),
});

export const ReportSchema = Closed(
  {
    template: Type.Optional(Type.String({ description: "The issue template's file name in the tracker." })),
    aiPolicy: Type.Optional(Type.String({ description: "The URL of the project's policy on text from models." })),
    facts: Type.Optional(
      Dictionary(Type.Union([Type.String(), Choice]), "Facts of its own. Each may use those before it."),
    ),
    playground: Type.Optional(
      Closed({
        url: Type.String({ description: "Opens the linter's playground with the program in it." }),
        unless: Type.Optional(
          Dictionary(Pattern("Sought in that fact."), "By fact: what the playground cannot take, and so gets no link."),
        ),
      }),
    ),
    title: Type.String(),
    fields: Type.Array(
      Closed({
        label: Type.String({ description: "As the issue template has it." }),
        facts: Type.Optional(Lines("Markdown paragraphs. One that comes out empty is left out.")),
        file: Type.Optional(Type.String({ description: "One of the spec's `files`, whose text fills the field." })),
        render: Type.Optional(
          Type.String({
            description: "The language of a field that the form shows as code, and so takes no Markdown.",
          }),
        ),
        ifEmpty: Type.Optional(Type.String({ description: "Replaces `open` where the facts come out empty." })),
        open: Type.Optional(Type.String({ description: "What only the reporter can add here." })),
      }),
      { minItems: 1 },
    ),
    fixture: Closed({
      path: Type.String({ description: "Where it goes in the linter's repository." }),
      lines: Lines("Its text, joined with line feeds."),
      note: Type.String({ description: "What it asserts, and what is left to do." }),
    }),
  },
  { description: "The project's issue form and test format. Texts take {fact} and {fact|encoding}." },
);
export type ReportSpec = Static<typeof ReportSchema>;
