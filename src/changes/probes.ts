import type { Hunk } from "../core/scan.js";
import { fill } from "../core/template.js";
import { applyEdits, type Edit, replacement } from "../language/edit.js";
import { hunksOf } from "../language/hunks.js";
import type { Span, Tree } from "../language/tree.js";
import { type ChangedFile, type Located, parseSource, type Syntax } from "./changed-file.js";
import type { Files } from "./hunks.js";

/** Fixed files that record which of their changed pieces run, and the probes that must all fire for each hunk. */
export interface Probed {
  files: Files;
  probes: Map<Hunk, number[]>;
  count: number;
}

/** Comparing longer hunks token by token takes too long, and their statements are probed instead. */
const MAX_COMPARED = 4000;

/** The pieces of a hunk's new text that differ from its old text, without the white space around them. */
function changedSpans({ language }: Syntax, { hunk, after }: Located, text: string): Span[] {
  const [old, now] = [hunk.removed.join(""), hunk.added.join("")];
  const pieces = old.length + now.length > MAX_COMPARED ? [{ start: 0, end: now.length }] : hunksOf(language, now, old);
  return pieces.map((piece) => {
    const [start, end] = [after.start + piece.start, after.start + piece.end];
    // What was only removed or moved in is judged by the code that follows it, within the hunk if that has any.
    const next = start + Math.max(0, text.slice(start, Math.max(end, start + 200)).search(/\S/));
    const first = now.trim() ? Math.min(next, after.start + now.trimEnd().length - 1) : next;
    return { start: first, end: Math.max(first, start + text.slice(start, end).trimEnd().length) };
  });
}

/** The indents of the nearest lines of code before and after some whole lines. */
function indentsAround(tree: Tree, { start, end }: Span): string {
  const last = Math.max(0, tree.text.slice(0, start).trimEnd().length - 1);
  const next = tree.text.length - tree.text.slice(end).trimStart().length;
  return `${tree.indentAt(last)}|${tree.indentAt(next)}`;
}

/**
 * Marks the smallest expression or statement around each change. That is finer than line coverage, which counts all
 * of `a or b` as run, and it works through any test runner and transpiler.
 */
export function addProbes(probed: Probed, syntax: Syntax, changed: ChangedFile, hitFolder: string): void {
  const { language, spec } = syntax;
  const templates = spec.probes;
  if (!templates) return;
  // A rule that lists its own kinds stands alone, as the role may name some that a dialect's grammar lacks.
  const operands =
    "any" in templates.operands ? templates.operands : { all: [language.spec.roles.operand, templates.operands] };
  const anchors = { all: [language.spec.roles.statement, templates.anchors] };

  const { file, before: original, after: tree, hunks } = changed;
  // Before the first statement is after every directive, whatever comments lie between.
  const first = templates.declaration ? language.topOf(tree.text) : tree.find(anchors)[0]?.start;
  const top = first ?? tree.text.length;
  const folder = JSON.stringify(hitFolder);
  const edits = new Map<string, { number: number; edit: Edit }>();
  const probe = (key: string, make: (number: string) => Edit) => {
    if (!edits.has(key)) edits.set(key, { number: ++probed.count, edit: make(String(probed.count)) });
    return edits.get(key)?.number ?? 0;
  };
  const before = (start: number) =>
    probe(`before ${start}`, (number) => {
      const template = (start === top && templates.declaration) || templates.statement;
      const indent = tree.indentAt(start);
      const startsLine = tree.lineStart(start) + indent.length >= start;
      return replacement(
        { start, end: start },
        fill(template, { number, folder }) + (startsLine ? `\n${indent}` : "; "),
      );
    });
  const around = ({ start, end }: Span) =>
    probe(`around ${start} ${end}`, (number) => ({
      start,
      end,
      parts: fill(templates.expression, { number, folder }).split("@{it}"),
    }));
  /** Undefined where no probe would fire only when the span runs. */
  const probeAt = (span: Span): number | undefined => {
    const begin = { start: span.start, end: span.start + 1 };
    const statement = tree.enclosing(anchors, begin);
    const operand = tree.enclosing(operands, span);
    const innermost = statement && tree.enclosing("statement", begin);
    if (operand && operand.start >= (innermost?.start ?? 0)) return around(operand);
    if (!statement) return before(top);
    // The body of a branch without braces has no room for a statement before it.
    const isInBlock = (tree.enclosing("block", begin)?.start ?? -1) > statement.start;
    return isInBlock || innermost?.start === statement.start ? before(statement.start) : undefined;
  };
  /** A change to a function's head or its directives shows only when the function is called. */
  const entryOf = (span: Span): number[] => {
    const owner = language.spec.roles.function ? tree.enclosing("function", span) : undefined;
    if (!owner) return [];
    const [statement] = tree.startingIn(anchors, { start: owner.start + 1, end: owner.end });
    const body = tree.startingIn(operands, owner).find(({ end }) => end === owner.end);
    // The last operand of a body that has statements can end where the function does.
    if (body && body.start < (statement?.start ?? owner.end)) return span.start < body.start ? [around(body)] : [];
    return statement && span.start < statement.start ? [before(statement.start)] : [];
  };
  const probesFor = (span: Span) => [
    probeAt(span),
    ...entryOf(span),
    ...tree.startingIn(anchors, span).map(({ start }) => before(start)),
  ];
  /** The code after deleted statements may be in another block, so a probe takes their place. */
  const inPlaceOf = ({ hunk, before: was, after: { start } }: Located): (number | undefined)[] | undefined => {
    const [deleted] = hunk.added.join("").trim() ? [] : original.startingIn(anchors, was);
    if (!deleted || start <= top) return undefined;
    const indent = original.text.slice(was.start, deleted.start);
    // Where the code around has moved in or out, the old depth may be none of the new ones.
    if (indent.trim() || indentsAround(original, was) !== indentsAround(tree, { start, end: start }))
      return [undefined];
    return [
      probe(`for ${start}`, (number) =>
        replacement({ start, end: start }, `${indent}${fill(templates.statement, { number, folder })}\n`),
      ),
    ];
  };
  const numbers = hunks.map(
    (located) =>
      [located.hunk, inPlaceOf(located) ?? changedSpans(syntax, located, tree.text).flatMap(probesFor)] as const,
  );
  const recorder = replacement(
    { start: top, end: top },
    (first === undefined ? "\n" : "") + fill(templates.recorder, { folder }),
  );
  const text = applyEdits(tree.text, [recorder, ...[...edits.values()].map(({ edit }) => edit)]);
  // A file that the probes would break is left without them, and its hunks are then not known to run.
  if (parseSource(syntax, file, text).errors() > tree.errors()) {
    probed.files.set(file, tree.text);
    return;
  }
  probed.files.set(file, text);
  for (const [hunk, ofHunk] of numbers) {
    if (ofHunk.every((number) => number !== undefined)) probed.probes.set(hunk, ofHunk);
  }
}
