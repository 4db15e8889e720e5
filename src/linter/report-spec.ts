import { type Static, Type } from "@sinclair/typebox";
import { Closed } from "../core/schema.js";

const Lines = (description: string) => Type.Array(Type.String(), { minItems: 1, description });

export const ReportSchema = Closed(
  {
    template: Type.Optional(Type.String({ description: "The issue template's file name in the tracker." })),
    title: Type.String(),
    fields: Type.Array(
      Closed({
        label: Type.String({ description: "As the issue template has it." }),
        facts: Type.Optional(Lines("Markdown paragraphs. One that comes out empty is left out.")),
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
