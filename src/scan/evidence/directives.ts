import { type ChangedFile, SIDES } from "../../changes/changed-file.js";
import { withoutSpace } from "../../changes/hunks.js";
import type { Node } from "../../language/tree.js";
import type { Facts, Results, Standing } from "./standing.js";

const COMMENTS = { kind: "comment" };
const DEMANDS: Record<string, Standing> = {
  program: { objection: "It changes a comment that decides how the whole file is built or run." },
  other: { objection: "It changes a comment that is meant for a tool which the scan does not run." },
  types: { mustPass: "types" },
  linter: { mustPass: "linter" },
};

/** A comment that a tool obeys is code. Only that tool can say whether a change to it is harmless. */
export function directives(changed: ChangedFile, { workspace, standingOf }: Facts): Results {
  const { prologue, directives: patterns } = workspace.spec;
  const comments = prologue ? { any: [COMMENTS, prologue] } : COMMENTS;
  return Object.entries(patterns).flatMap(([kind, source]) => {
    // One comment may hold several, each after a # of its own.
    const pattern = new RegExp(`(?:${source})[^#]*`, "gi");
    const said = (nodes: Node[]) =>
      nodes
        .flatMap(({ text }) => text.match(pattern) ?? [])
        .map((text) => withoutSpace(text).replaceAll("'", '"'))
        .sort()
        .join("\n");
    if (said(changed.before.find(comments)) === said(changed.after.find(comments))) return [];
    return changed.hunks.flatMap((located): Results => {
      const [was, now] = SIDES.map((side) => said(changed[side].touching(comments, located[side])));
      const { label } = standingOf(located.hunk);
      return was === now
        ? []
        : [[located.hunk, { ...DEMANDS[kind], label: label === "same-tree" ? "directive" : label }]];
    });
  });
}
