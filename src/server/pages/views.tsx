import type { Frame } from "../../../dashboard/frame.js";
import { FindingPage } from "../../../dashboard/pages/finding.js";
import { FindingsPage } from "../../../dashboard/pages/findings.js";
import { RunPage } from "../../../dashboard/pages/run.js";
import { RunsPage } from "../../../dashboard/pages/runs.js";
import { StartPage } from "../../../dashboard/pages/start.js";
import type { Finding, Versioned } from "../../core/finding.js";
import type { Run } from "../../core/run.js";
import type { FindingQuery } from "../../report/finding-index.js";
import { playgroundLink } from "../../report/playground.js";
import type { Timeline } from "../../report/timeline.js";
import type { Library, Viewer } from "../library.js";
import { type Files, findingFiles } from "./downloads.js";

const ON_START_PAGE = { runs: 10, groups: 6 };

/** The pages as one viewer sees them, for the server and the static site alike. */
export class Views {
  constructor(
    private readonly library: Library,
    private readonly viewer: Viewer,
    private readonly frame: Frame,
  ) {}

  start(tools: Versioned[]) {
    const runs = this.library.runs(this.viewer, { limit: ON_START_PAGE.runs });
    const bestOf = (query: FindingQuery) => this.library.findings(this.viewer, query, ON_START_PAGE.groups);
    const own = bestOf({});
    const isBanked = own.total.findings === 0 && this.frame.session !== null;
    const best = isBanked ? bestOf({ from: "bank" }) : own;
    return <StartPage frame={this.frame} tools={tools} runs={runs} best={best} isBanked={isBanked} />;
  }

  findings(query: FindingQuery) {
    const { library, viewer, frame } = this;
    return (
      <FindingsPage
        frame={frame}
        query={query}
        found={library.findings(viewer, query)}
        tools={library.tools(viewer, query)}
      />
    );
  }

  /** With `run`, as that run showed it. */
  finding(finding: Finding, run?: Run) {
    const { library, viewer, frame } = this;
    // Someone's own program can share its cause, and so its id, with another that a rerun would take for it.
    const stored = library.finding(viewer, finding.id);
    return (
      <FindingPage
        frame={frame}
        finding={finding}
        run={run?.id}
        relatives={this.relatives(finding)}
        playground={playgroundLink(finding)}
        files={[...this.files(finding).keys()]}
        isStored={stored !== undefined && (!run?.isPrivate || stored.program === finding.program)}
      />
    );
  }

  files(finding: Finding): Files {
    return findingFiles(finding, this.relatives(finding));
  }

  /** A static site has no pages for the bank. */
  private relatives(finding: Finding): Finding[] {
    return finding.banked && !this.frame.session ? [] : this.library.relatives(this.viewer, finding);
  }

  runs(runs: Run[], hasOlder: boolean) {
    return <RunsPage frame={this.frame} runs={runs} hasOlder={hasOlder} />;
  }

  run(run: Run, canCancel: boolean, timeline: Timeline) {
    const { library, viewer, frame } = this;
    const now = frame.links.isStatic ? (timeline.last?.at ?? run.startedAt) : Date.now();
    const facts = { run, canCancel, now, statuses: library.statuses(viewer) };
    return <RunPage frame={frame} facts={facts} timeline={timeline} />;
  }
}
