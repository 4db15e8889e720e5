import { isOver } from "../../src/core/run.js";
import { ApiForm } from "../components/api-form.js";
import { Badge, StateBadge } from "../components/basics.js";
import { commandWord, duration, subjectOf, toolOf } from "../format.js";
import { Notes, Spending, Stages } from "./activity.js";
import { CheckResult, Replays, RunFindings } from "./findings.js";
import { Funnel } from "./funnel.js";
import { Outcome } from "./outcome.js";
import { Plot } from "./plot.js";
import { Breaks, Choices } from "./scan.js";
import { Coverage, Patches } from "./scan-patches.js";
import { type Scene, spanOf } from "./scene.js";
import { RuleMap } from "./sweep.js";

const PANELS = {
  hunt: { main: [RunFindings], side: [Plot, Stages] },
  sweep: { main: [RuleMap, RunFindings], side: [Plot, Stages] },
  scan: { main: [Breaks, Coverage, Patches], side: [Plot, Stages, Choices] },
  check: { main: [CheckResult], side: [Stages] },
  replay: { main: [Replays], side: [] },
};

function Heading(scene: Scene) {
  const { run, timeline, links, canCancel, isReplay } = scene;
  const { seed } = timeline.summary.started ?? {};
  const details = [
    toolOf(run),
    typeof seed === "number" && `seed ${seed}`,
    timeline.last && duration(spanOf(scene).length),
  ];
  return (
    <div class="heading">
      <div>
        <nav class="crumbs" aria-label="Breadcrumbs">
          <a href={links.runs()}>Runs</a>
          <span>Run {run.id}</span>
        </nav>
        <h1>
          {commandWord(run)} <span class="rule">{subjectOf(run)}</span>
        </h1>
        <div class="meta">
          <span role="status">{isReplay ? <Badge tone="info">Replay</Badge> : <StateBadge state={run.state} />}</span>
          {run.isPrivate ? <Badge>private</Badge> : null}
          <span>{details.filter(Boolean).join(" · ")}</span>
        </div>
      </div>
      {canCancel && !isReplay && !isOver(run) ? (
        <ApiForm path={`/api/runs/${run.id}/cancel`} after="stay">
          <button type="submit">Cancel</button>
        </ApiForm>
      ) : null}
    </div>
  );
}

/** A whole run. The server draws it first, and the browser again as entries come or are replayed. */
export function RunView(scene: Scene) {
  const { main, side } = PANELS[scene.run.command];
  return (
    <div class="stack">
      <Heading {...scene} />
      <Outcome {...scene} />
      {scene.timeline.summary.started ? <Funnel {...scene} /> : null}
      <div class="columns" id="panels">
        <div class="stack">{scene.timeline.summary.started ? main.map((Part) => <Part {...scene} />) : null}</div>
        <div class="stack">
          {[...side, Spending, Notes].map((Part) => (
            <Part {...scene} />
          ))}
        </div>
      </div>
    </div>
  );
}
