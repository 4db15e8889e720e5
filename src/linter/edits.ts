import { isDeepStrictEqual } from "node:util";
import { type Static, Type } from "@sinclair/typebox";
import { Closed, Pattern } from "../core/schema.js";
import { ReaderSchema, read } from "./reader.js";

/** In UTF-16 offsets into a file's whole text, its BOM and carriage returns included. */
export interface TextEdit {
  start: number;
  end: number;
  text: string;
}

export const EditsSchema = Closed(
  {
    reader: ReaderSchema(["start", "end", "text"], ["startLine", "endLine", "file"]),
    unit: Type.Union([Type.Literal("utf-16"), Type.Literal("byte"), Type.Literal("code-point")], {
      description: "What `start` and `end` count: from 0 in the file, or from 1 in `startLine` and `endLine`.",
    }),
    skipsBom: Type.Optional(Type.Boolean({ description: "Whether it starts to count after a byte order mark." })),
    lineBreak: Type.Optional(Pattern("What ends a line; by default CRLF, CR or LF.")),
    base64: Type.Optional(Type.Boolean({ description: "Whether `text` is in Base64." })),
  },
  { description: "How to read the field `edits` of a record, which holds all the edits of its fix." },
);
type EditsSpec = Static<typeof EditsSchema>;

const WIDTHS: Record<EditsSpec["unit"], (character: string) => number> = {
  "utf-16": (character) => character.length,
  byte: (character) => Buffer.byteLength(character),
  "code-point": () => 1,
};

/** Reads the edits of the fixes in one file. */
export class EditReader {
  private readonly origin: number;
  /** Where each line starts: in the text, and in the linter's units. */
  private readonly lines: { offset: number; units: number }[];

  constructor(
    private readonly spec: EditsSpec,
    private readonly text: string,
    private readonly isThisFile: (path: string) => boolean,
  ) {
    this.origin = spec.skipsBom && text.startsWith("\uFEFF") ? 1 : 0;
    let last = { offset: this.origin, units: 0 };
    this.lines = [last];
    for (const match of text.matchAll(new RegExp(spec.lineBreak ?? "\r\n|\r|\n", "g"))) {
      const offset = match.index + match[0].length;
      const width = [...text.slice(last.offset, offset)].reduce((sum, each) => sum + WIDTHS[spec.unit](each), 0);
      last = { offset, units: last.units + width };
      this.lines.push(last);
    }
  }

  /** In order. One edit that does not fit the file spoils them all, as the rest would be half a fix. */
  editsIn(field: string): TextEdit[] | undefined {
    const edits: TextEdit[] = [];
    for (const record of read(this.spec.reader, field)) {
      const [start, end] = [this.offsetOf(record.start, record.startLine), this.offsetOf(record.end, record.endLine)];
      if (start === undefined || end === undefined || start > end) return undefined;
      if (record.file && !this.isThisFile(record.file)) return undefined;
      const { text = "" } = record;
      edits.push({ start, end, text: this.spec.base64 ? Buffer.from(text, "base64").toString() : text });
    }
    edits.sort((a, b) => a.start - b.start || a.end - b.end);
    const overlap = edits.some(({ start }, index) => start < (edits[index - 1]?.end ?? 0));
    const changes = edits.some(({ start, end, text }) => this.text.slice(start, end) !== text);
    return changes && !overlap ? edits : undefined;
  }

  private offsetOf(position: string | undefined, line: string | undefined): number | undefined {
    if (!position) return undefined;
    const count = Number(position);
    if (line !== undefined) return this.advance(this.lines[Number(line) - 1]?.offset, count - 1);
    // A linter that skips the byte order mark reaches back to remove it.
    if (count < 0) return this.origin > 0 ? 0 : undefined;
    const before = this.lines.findLast(({ units }) => units <= count);
    return before && this.advance(before.offset, count - before.units);
  }

  private advance(from: number | undefined, units: number): number | undefined {
    if (from === undefined) return undefined;
    let [offset, left] = [from, units];
    for (const character of this.text.slice(from)) {
      if (left <= 0) break;
      offset += character.length;
      left -= WIDTHS[this.spec.unit](character);
    }
    return left === 0 ? offset : undefined;
  }
}

/** One pass of a linter over `text`: the fixes in order, but for those that touch an earlier one. Fixes may share an edit. */
export function withFixes(text: string, fixes: TextEdit[][]): string {
  const applied: TextEdit[] = [];
  const isApplied = (edit: TextEdit) => applied.some((other) => isDeepStrictEqual(edit, other));
  for (const fix of fixes.toSorted(([a], [b]) => (a?.start ?? 0) - (b?.start ?? 0))) {
    const edits = fix.filter((edit) => !isApplied(edit));
    if (edits[0] && edits[0].start > (applied.at(-1)?.end ?? -1)) applied.push(...edits);
  }
  return applied.reduceRight((rest, edit) => rest.slice(0, edit.start) + edit.text + rest.slice(edit.end), text);
}
