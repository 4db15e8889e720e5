import { contains, type Span } from "./tree.js";

/**
 * Rewrites a span as `parts` joined by the span's own text: one part replaces it, and two wrap it.
 * Edits inside a wrapped span still apply, so any set of edits on one text can be applied or left out freely.
 */
export interface Edit extends Span {
  parts: string[];
  /** Added to each further line of the wrapped text. */
  indent?: string;
}

export const replacement = ({ start, end }: Span, text: string): Edit => ({ start, end, parts: [text] });

const isInsertion = (edit: Edit) => edit.start === edit.end;

/** Insertions come before what starts at their place, and wrappers before what they hold. */
const outerFirst = (a: Edit, b: Edit) =>
  a.start - b.start ||
  Number(isInsertion(b)) - Number(isInsertion(a)) ||
  b.end - a.end ||
  b.parts.length - a.parts.length;

/** Applies edits to a text. Of two that cross, the first wins; of two on one span, the first is the outer. */
export function applyEdits(text: string, edits: Edit[]): string {
  const queue = edits.toSorted(outerFirst);
  let next = 0;

  function render(span: Span): string {
    let result = "";
    let at = span.start;
    for (let edit = queue[next]; edit && edit.start <= span.end; edit = queue[next]) {
      if (!contains(span, edit)) {
        if (edit.start === span.end) break;
        next++;
        continue;
      }
      next++;
      const inner = isInsertion(edit) ? "" : render(edit);
      const indented = edit.indent ? inner.replace(/\n(?=[^\n])/g, `\n${edit.indent}`) : inner;
      result += text.slice(at, edit.start) + edit.parts.join(indented);
      at = edit.end;
    }
    return result + text.slice(at, span.end);
  }

  return render({ start: 0, end: text.length });
}
