import { withHunks } from "../../changes/hunks.js";
import { groupBy, unique } from "../../core/collections.js";
import type { LabelledHunk } from "../../core/scan.js";
import type { Contents } from "./contents.js";

/** One commit to be made. */
export interface Step {
  subject: string;
  body?: string;
  contents: Contents;
}

/** A whole fix goes with the first rule that it names. A hunk with no number is a fix by itself. */
function byRule(hunks: LabelledHunk[]): [rule: string, hunks: LabelledHunk[]][] {
  const fixes = groupBy(hunks, (hunk) => hunk.fix ?? hunk).values();
  const grouped = groupBy(fixes, (fix) => fix.flatMap(({ rules }) => rules)[0] ?? "the remaining rules");
  return [...grouped].map(([rule, ofRule]) => [rule, ofRule.flat()]);
}

/** Leads from the files as they are to the `patched` ones: a step for each rule, then what the formatter did. */
export function stepsOf(tool: string, hunks: LabelledHunk[], before: Contents, patched: Contents): Step[] {
  const sources = new Map([...before].map(([file, bytes]) => [file, bytes.toString()]));
  const applied: LabelledHunk[] = [];
  const steps = byRule(hunks).map(([rule, ofRule]): Step => {
    applied.push(...ofRule);
    const touched = new Set(ofRule.map(({ file }) => file));
    const inTouched = applied.filter(({ file }) => touched.has(file));
    const others = unique(ofRule.flatMap(({ rules }) => rules)).filter((other) => other !== rule);
    return {
      subject: `Apply ${tool}'s fixes for ${rule}`,
      body: others.length > 0 ? `Some of these lines also hold fixes for ${others.join(", ")}.` : undefined,
      contents: new Map([...withHunks(sources, inTouched)].map(([file, text]) => [file, Buffer.from(text)])),
    };
  });
  return [...steps, { subject: "Format the fixed files", contents: new Map([...before, ...patched]) }];
}
