import { isOver } from "../../src/core/run.js";
import type { Timeline } from "../../src/report/timeline.js";
import { Layout } from "../components/layout.js";
import { commandWord, subjectOf } from "../format.js";
import type { Frame } from "../frame.js";
import type { RunFacts } from "../run/scene.js";
import { RunView } from "../run/view.js";

export function RunPage({ frame, facts, timeline }: { frame: Frame; facts: RunFacts; timeline: Timeline }) {
  const { run } = facts;
  return (
    <Layout frame={frame} title={`${commandWord(run)} ${subjectOf(run)}`} section="Runs">
      <div id="replay" class="replay" hidden={!(timeline.last && (isOver(run) || frame.links.isStatic))}>
        <button type="button" class="small">
          Replay
        </button>
        <input type="range" min="0" max="1000" step="10" value="1000" aria-label="Position in the run" />
      </div>
      <div id="run" data-facts={JSON.stringify(facts)} data-last-entry={timeline.last?.id ?? 0}>
        <RunView {...facts} timeline={timeline} links={frame.links} />
      </div>
      <p id="connection" class="connection" role="status" />
    </Layout>
  );
}
