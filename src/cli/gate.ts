import { SetupError } from "../core/errors.js";
import type { RunEvent } from "../core/event.js";
import { type Finding, isIntended } from "../core/finding.js";
import type { RunSummary } from "../core/run.js";
import { count } from "../report/words.js";
import { Baseline, type Polish } from "../triage/baseline.js";
import { note } from "./progress.js";

export interface GateOptions {
  failOn?: "any" | "new";
  against?: string;
  baseline?: string;
  updateBaseline?: boolean;
  toolFile?: string[];
}

const isBug = (finding: Finding) => !isIntended(finding) && finding.status?.state !== "dismissed";

async function* marked(events: AsyncIterable<RunEvent>, baseline: Baseline, polish?: Polish): AsyncIterable<RunEvent> {
  for await (const event of events) {
    if (event.type === "finding") {
      const { finding } = event;
      // A resumed sweep may carry the word of an older baseline.
      const otherwise = finding.standing && finding.standing !== "accepted" ? finding.standing : "new";
      const standing = (await baseline.accepts(finding, polish)) ? "accepted" : otherwise;
      yield { ...event, finding: { ...finding, standing } };
      continue;
    }
    const breaks = event.type === "break" ? [event.broken] : event.type === "scanned" ? event.report.findings : [];
    for (const broken of breaks) broken.standing = baseline.acceptsBreak(broken) ? "accepted" : "new";
    yield event;
  }
}

/** Decides whether a run fails CI. */
export class Gate {
  private readonly baseline: Baseline | undefined;

  constructor(private readonly options: GateOptions) {
    const { failOn, against, baseline, updateBaseline = false, toolFile } = options;
    if (updateBaseline && !baseline)
      throw new SetupError("--update-baseline needs the file, as in --baseline fixhunt-baseline.json.");
    if (failOn === "new" && !against && !baseline)
      throw new SetupError("--fail-on new needs --against or --baseline, to tell what is new.");
    this.baseline = baseline ? Baseline.read(baseline, updateBaseline, toolFile) : undefined;
  }

  /** The run, with what the baseline holds marked as accepted. */
  marking(events: AsyncIterable<RunEvent>, polish?: Polish): AsyncIterable<RunEvent> {
    return this.baseline ? marked(events, this.baseline, polish) : events;
  }

  /** Whether this finding fails the run. Which contrived ones turn up depends on the seed, so only `--against` can call one new. */
  fails(finding: Finding): boolean {
    const { failOn, against, updateBaseline } = this.options;
    if (!failOn || updateBaseline || !isBug(finding)) return false;
    return failOn === "any" || (finding.standing === "new" && (Boolean(against) || finding.rank === "likely"));
  }

  /** Updates the baseline if asked, and gives the exit code that the findings call for. */
  async close({ findings, breaks }: RunSummary): Promise<number> {
    const { baseline, options } = this;
    const open = findings.filter((finding) => isBug(finding) && finding.standing !== "accepted");
    const broken = breaks.filter(({ standing }) => standing !== "accepted");
    if (baseline && options.updateBaseline) {
      await baseline.add(open, broken);
      note(`Added ${count(open.length + broken.length, "finding")} to ${baseline.path}.`);
      return 0;
    }
    const unsure = broken.filter((it) => baseline?.mayHaveMeant(it));
    if (unsure.length > 0)
      note(
        `${baseline?.path} names ${count(unsure.length, "break")} only by rule and file, which cannot tell an old break from a new one. ` +
          "Check what this scan found, then run it once with --update-baseline.",
      );
    if (broken.length > 0 || findings.some((finding) => this.fails(finding))) return 1;
    const unjudged = options.failOn === "new" ? open.filter(({ standing }) => standing === "unjudged") : [];
    if (unjudged.length > 0) note(`${count(unjudged.length, "finding")} could not be run on the other build.`);
    return unjudged.length > 0 ? 3 : 0;
  }
}
