import picomatch from "picomatch";
import { halves, unique } from "../core/collections.js";
import type { Hunk } from "../core/scan.js";
import { fill } from "../core/template.js";
import { applyEdits, type Edit, replacement } from "../language/edit.js";
import type { Tree } from "../language/tree.js";
import { type ChangedFile, parseSource, type Syntax } from "./changed-file.js";
import type { Files } from "./hunks.js";
import { codeFrom } from "./pieces.js";
import { type Place, type Rules, rulesOf } from "./places.js";
import { planProbes } from "./plan.js";

/** Fixed files that record which of their changed pieces run, and the probes that must all fire for each hunk. */
interface Probed {
  files: Files;
  probes: Map<Hunk, number[]>;
  /** For each hunk that has no probes, a sentence that says why. */
  unmeasured: Map<Hunk, string>;
  count: number;
}

export const noProbes = (): Probed => ({ files: new Map(), probes: new Map(), unmeasured: new Map(), count: 0 });

type Numbered = [number: number, place: Place];

/** The search for the probes that break a file parses it this often at most. */
const MAX_PARSES = 40;

const NO_PROBES = "This language has no probes.";
const STUB = "A stub file only declares types, so it has no code to run.";
const BREAKS_FILE = "A probe here would break the file's syntax.";

/** Of two edits on one span, the first is the outer. */
const NESTING: Place["type"][] = ["load", "gap", "branch", "statement", "operand"];

function editFor(tree: Tree, rules: Rules, top: number, place: Place): Edit {
  const { type, start, end } = place;
  const { constant } = rules;
  const statement = constant && tree.enclosing(constant.rule, place) ? constant.statement : rules.statement;
  const leading = (offset: number) => {
    if (statement.endsWith(";")) return `${statement} `;
    const indent = tree.indentAt(offset);
    return tree.lineStart(offset) + indent.length >= offset ? `${statement}\n${indent}` : `${statement}; `;
  };
  switch (type) {
    case "load":
      return replacement({ start: top, end: top }, rules.declaration ?? leading(top));
    case "gap":
      if (place.indent !== undefined) return replacement(place, `${place.indent}${statement}\n`);
      return replacement(place, statement.endsWith(";") ? statement : `; ${statement}`);
    case "branch":
      return { start, end, parts: fill(rules.branch ?? "{ {statement} @{it} }", { statement }).split("@{it}") };
    case "statement":
      return { start, end, parts: [leading(start), ""] };
    case "operand":
      return { start, end, parts: rules.expression.split("@{it}") };
  }
}

function withProbes(tree: Tree, rules: Rules, top: number, probes: Numbered[], hitFolder: string): string {
  if (probes.length === 0) return tree.text;
  const variables = {
    folder: JSON.stringify(hitFolder),
    unit: String(probes[0]?.[0]),
    last: String(probes.at(-1)?.[0]),
    line: String(tree.text.slice(0, top).split("\n").length),
  };
  const edits = probes
    .toSorted(([, a], [, b]) => NESTING.indexOf(a.type) - NESTING.indexOf(b.type))
    .map(([number, place]) => {
      const edit = editFor(tree, rules, top, place);
      return { ...edit, parts: edit.parts.map((part) => fill(part, { ...variables, number: String(number) })) };
    });
  // The last line may be a comment.
  const lead = top === tree.text.length ? "\n" : "";
  const recorder = replacement({ start: top, end: top }, lead + fill(rules.recorder, variables));
  const code = codeFrom(tree, /^\uFEFF?#!.*/.exec(tree.text)?.[0].length ?? 0);
  const header = replacement(
    { start: code, end: code },
    rules.header ? `${code === top ? lead : ""}${rules.header}` : "",
  );
  return (
    applyEdits(tree.text, [header, recorder, ...edits]) + (rules.footer ? `\n${fill(rules.footer, variables)}` : "")
  );
}

/** As many of the probes as leave the file valid, so that one that does not fit costs only its own hunk. */
function fitting(probes: Numbered[], fits: (probes: Numbered[]) => boolean): Numbered[] {
  const [kept, queue] = [[] as Numbered[], [probes]];
  for (let parses = 0, next = queue.pop(); next && parses < MAX_PARSES; parses++, next = queue.pop()) {
    if (fits([...kept, ...next])) for (const probe of next) kept.push(probe);
    else if (next.length > 1) queue.push(...halves(next).toReversed());
  }
  return kept;
}

/**
 * Marks the smallest expression or statement around each change, and returns where each probe is. That is finer than
 * line coverage, which counts all of `a or b` as run, and it works through any test runner and transpiler.
 */
export function addProbes(probed: Probed, syntax: Syntax, changed: ChangedFile, hitFolder: string): Map<number, Place> {
  const { language, spec } = syntax;
  const { file, after: tree } = changed;
  if (!spec.probes || picomatch.isMatch(file, spec.stubs ?? [], { dot: true })) {
    probed.files.set(file, tree.text);
    for (const { hunk } of changed.hunks) probed.unmeasured.set(hunk, spec.probes ? STUB : NO_PROBES);
    return new Map();
  }
  const rules = rulesOf(syntax, spec.probes);
  // Before the first statement is after every directive, whatever comments lie between.
  const top = rules.declaration ? language.topOf(tree.text) : (tree.find(rules.anchors)[0]?.start ?? tree.text.length);

  const numbered = new Map<string, Numbered>();
  const numberOf = (place: Place) => {
    const key = `${place.type} ${place.start} ${place.end}`;
    const known = numbered.get(key) ?? [++probed.count, place];
    numbered.set(key, known);
    return known[0];
  };
  const wanted = new Map<Hunk, number[]>();
  for (const [hunk, placings] of planProbes(language, rules, changed, top)) {
    const why = placings.find((placing) => typeof placing === "string");
    if (why) probed.unmeasured.set(hunk, why);
    else wanted.set(hunk, unique(placings.filter((placing) => typeof placing !== "string").map(numberOf)));
  }

  const render = (probes: Numbered[]) => withProbes(tree, rules, top, probes, hitFolder);
  const errors = tree.errors();
  const kept = fitting(
    [...numbered.values()],
    (probes) => parseSource(syntax, file, render(probes)).errors() <= errors,
  );
  probed.files.set(file, render(kept));
  const places = new Map(kept);
  for (const [hunk, numbers] of wanted) {
    if (numbers.every((number) => places.has(number))) probed.probes.set(hunk, numbers);
    else probed.unmeasured.set(hunk, BREAKS_FILE);
  }
  return places;
}
