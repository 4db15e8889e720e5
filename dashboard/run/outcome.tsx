import type { Verdict } from "../../src/core/event.js";
import { isIntended } from "../../src/core/finding.js";
import { gapsOf } from "../../src/report/gaps.js";
import { scanVerdict } from "../../src/report/scan-words.js";
import { count } from "../../src/report/words.js";
import { Notice, type Tone } from "../components/basics.js";
import type { Scene } from "./scene.js";

type Words = [tone: Tone, title: string, detail?: string | null];

const INCOMPLETE = "The results are incomplete, and say nothing about what it did not reach.";

const VERDICTS: Record<Verdict, Words> = {
  behaviour: ["bad", "The fix changes what the program does"],
  syntax: ["bad", "The fix breaks the program's syntax"],
  crash: ["bad", "The linter crashes"],
  fixpoint: ["bad", "The fix never settles"],
  same: ["good", "The program does the same after the fix"],
  unreached: ["warn", "No verdict: changed code never ran"],
  unfixed: ["warn", "No verdict: nothing was fixed"],
  flaky: ["warn", "No verdict: the program varies by itself"],
  invalid: ["warn", "No verdict: the program is not valid"],
};

/** Only a run that is done may say that it found nothing. */
function conclusion({ run, timeline }: Scene): Words | undefined {
  const { judged, report, stats } = timeline.summary;
  if (judged) return [VERDICTS[judged.verdict][0], VERDICTS[judged.verdict][1], judged.detail];
  const gaps = gapsOf(timeline.summary).join("\n");
  if (report) return [report.findings.length > 0 ? "bad" : gaps ? "warn" : "good", scanVerdict(report), gaps];
  if (gaps) return ["warn", "The check is incomplete", gaps];
  if (run.command !== "hunt" || !timeline.results.findings.every(isIntended)) return undefined;
  return ["good", `No bugs found in ${count(stats.compared, "program")}`, "That does not prove that the fix is right."];
}

function wordsFor(scene: Scene): Words | undefined {
  const { run, timeline, links, isReplay } = scene;
  const caveat = timeline.summary.started ? INCOMPLETE : "Nothing was tested.";
  switch (run.state) {
    case "queued":
      return ["quiet", "Waiting in the queue", "It starts when the jobs ahead of it have ended."];
    case "running":
      if (links.isStatic && !isReplay) return ["warn", "This run was under way when the site was made", caveat];
      return timeline.summary.started ? undefined : ["info", "Getting ready", "A linter is installed on first use."];
    case "failed":
      return ["bad", "This run failed", `${run.error ?? ""}\n${caveat}`.trim()];
    case "cancelled":
      return ["warn", "This run was cancelled", caveat];
    case "stopped":
      return ["warn", "This run stopped before its end", caveat];
    case "done":
      return conclusion(scene);
  }
}

export function Outcome(scene: Scene) {
  const words = wordsFor(scene);
  return words ? (
    <Notice tone={words[0]} title={words[1]}>
      {words[2]}
    </Notice>
  ) : null;
}
