import type { ChangedFile, Located } from "../changes/changed-file.js";
import type { Hunk } from "../core/scan.js";
import { contains, type Span, type Tree } from "../language/tree.js";
import type { Workspace } from "./open.js";

const boundIn = (tree: Tree, span: Span) => new Set(tree.startingIn("binding", span).map(({ text }) => text));
const without = (names: Set<string>, others: Set<string>) => [...names].filter((name) => !others.has(name));

const depthsOf = (lines: string[]) => lines.map((line) => line.search(/\S/)).filter((depth) => depth >= 0);

/** Whether a hunk starts or ends at another depth than before, or adds or removes the head of a block. */
function reindents({ removed, added }: Hunk): boolean {
  const [was, now] = [depthsOf(removed), depthsOf(added)];
  if (was.length === 0 || now.length === 0) return [...removed, ...added].some((line) => /[:{}]\s*$/.test(line));
  return was[0] !== now[0] || was.at(-1) !== now.at(-1);
}

/**
 * One fix can span hunks, such as an import and its use. Gives the hunks of a file that cannot be applied while those
 * in `held` are not, with those themselves.
 */
export function heldWith({ language }: Workspace, { before, after, hunks }: ChangedFile, held: Hunk[]): Set<Hunk> {
  const namesIn = (lines: string[]) => new Set(language.lexicon.names(lines.join("")));
  const describe = (located: Located) => {
    const [was, now] = [boundIn(before, located.before), boundIn(after, located.after)];
    const code = located.before.start + Math.max(0, located.hunk.removed.join("").search(/\S/));
    const statement = before.enclosing("statement", { start: code, end: code + 1 });
    // A compound statement holds many unrelated fixes, but a simple one spread over lines holds halves of one.
    const isSimple = statement && before.startingIn("statement", statement).length === 1;
    return {
      hunk: located.hunk,
      unbinds: without(was, now),
      binds: without(now, was),
      used: namesIn(located.hunk.removed),
      uses: namesIn(located.hunk.added),
      statement: isSimple ? statement : undefined,
      movedIn: reindents(located.hunk)
        ? (before.enclosing("block", { start: code, end: code + 1 }) ?? { start: 0, end: before.text.length })
        : undefined,
    };
  };
  const all = held.length > 0 ? hunks.map(describe) : [];
  const waiting = new Set(all.filter(({ hunk }) => held.includes(hunk)));
  for (const absent of waiting) {
    for (const other of all) {
      const isTied =
        other.unbinds.some((name) => absent.used.has(name) && !absent.uses.has(name)) ||
        absent.binds.some((name) => other.uses.has(name) && !other.used.has(name)) ||
        // An import that only the absent hunk needs would be left unused.
        other.binds.some(
          (name) => absent.uses.has(name) && !all.some((it) => it !== other && !waiting.has(it) && it.uses.has(name)),
        ) ||
        // Blank lines cut a block that moves in or out into several hunks.
        (absent.movedIn &&
          other.movedIn &&
          (contains(absent.movedIn, other.movedIn) || contains(other.movedIn, absent.movedIn))) ||
        (absent.statement !== undefined && absent.statement === other.statement);
      if (isTied) waiting.add(other);
    }
  }
  return new Set([...waiting].map(({ hunk }) => hunk));
}
