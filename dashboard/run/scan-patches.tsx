import { groupBy } from "../../src/core/collections.js";
import { LABELS, type LabelledHunk } from "../../src/core/scan.js";
import { type Line, remark } from "../../src/report/excerpt.js";
import { siteOf } from "../../src/report/scan-words.js";
import { linesOf, visible } from "../../src/report/visible.js";
import { count } from "../../src/report/words.js";
import { Badge, Download, Panel } from "../components/basics.js";
import { Listing } from "../components/code.js";
import { HunkDiff } from "./scan.js";
import type { Scene } from "./scene.js";

const MOST = { hunksALabel: 25, patchLines: 500 };
const PATCHES = [
  {
    name: "verified",
    title: "Verified patch",
    about: "Whole fixes that have evidence, and pass the tests and gates together.",
  },
  { name: "unverified", title: "Unverified patch", about: "Read it before you apply it, after the verified one." },
] as const;

const HunkRow = (hunk: LabelledHunk) => (
  <details class="fold">
    <summary>
      <Badge tone={hunk.verified ? "good" : "warn"}>{LABELS[hunk.label].words}</Badge>{" "}
      <code>{visible(siteOf(hunk))}</code>{" "}
      <span class="soft">
        {visible(hunk.rules.join(", "))} · {hunk.verified ? "verified" : "unverified"} patch
      </span>
    </summary>
    {hunk.reason ? <p class="body soft">{visible(hunk.reason)}</p> : null}
    <HunkDiff hunk={hunk} />
  </details>
);

export function Coverage({ timeline }: Scene) {
  const hunks = timeline.summary.report?.hunks ?? [];
  const byLabel = groupBy(
    hunks.toSorted((a, b) => Number(a.verified) - Number(b.verified)),
    ({ label }): string => label,
  );
  const kinds = Object.entries(LABELS)
    .map(([label, { words }]) => ({ words, alike: byLabel.get(label) ?? [] }))
    .filter(({ alike }) => alike.length);
  const shown = kinds.flatMap(({ alike }) => alike.slice(0, MOST.hunksALabel));
  return hunks.length === 0 ? null : (
    <Panel
      id="coverage"
      title="The evidence for each hunk"
      aside={kinds.map(({ words, alike }) => `${alike.length} ${words}`).join(" · ")}
    >
      {shown.map(HunkRow)}
      {hunks.length > shown.length ? (
        <p class="foot">The patches hold {count(hunks.length - shown.length, "more hunk")}.</p>
      ) : null}
    </Panel>
  );
}

function patchLines(patch: string): Line[] {
  const all = linesOf(patch);
  const lines = all.slice(0, MOST.patchLines).map((line): Line => {
    if (!/^[ +-]/.test(line) || /^(--- "?a|\+\+\+ "?b)\//.test(line)) return { role: "remark", text: visible(line) };
    return {
      role: line.startsWith("+") ? "added" : line.startsWith("-") ? "removed" : "plain",
      text: visible(line.slice(1)),
    };
  });
  const rest = all.length - lines.length;
  return rest > 0 ? [...lines, remark(`${count(rest, "more line")} in the download`)] : lines;
}

export function Patches({ run, timeline, links }: Scene) {
  const patches = timeline.summary.report?.patches;
  return (
    <>
      {PATCHES.map(({ name, title, about }) => {
        const [patch, file] = [patches?.[name], `${name}.patch`];
        return patch ? (
          <Panel id={`patch-${name}`} title={title} aside={<Download href={links.runFile(run.id, file)} name={file} />}>
            <details class="fold">
              <summary>{about}</summary>
              <Listing lines={patchLines(patch)} />
            </details>
          </Panel>
        ) : null;
      })}
    </>
  );
}
