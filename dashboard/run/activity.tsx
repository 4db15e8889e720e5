import { type Call, dollars } from "../../src/core/budget.js";
import { spendOf, spendWords } from "../../src/report/advisory.js";
import { visible } from "../../src/report/visible.js";
import { count } from "../../src/report/words.js";
import { Panel } from "../components/basics.js";
import { capitalised, duration } from "../format.js";
import { type Scene, spanOf } from "./scene.js";

const LATEST = { stages: 20, rounds: 6, calls: 12, notes: 20 };

export function Stages(scene: Scene) {
  const { start, length } = spanOf(scene);
  const stages = scene.timeline.stages.slice(-LATEST.stages);
  const share = (time: number) => `${((100 * time) / (length || 1)).toFixed(1)}%`;
  return stages.length === 0 ? null : (
    <Panel id="stages" title="Stages">
      <ol class="body stages">
        {stages.map(({ name, at }, index) => {
          const next = stages[index + 1];
          const time = (next?.at ?? start + length) - at;
          return (
            <li aria-current={!next && scene.run.state === "running" ? "step" : undefined}>
              <span>{capitalised(name)}</span>
              <span class="soft">{duration(time)}</span>
              <svg class="bar" aria-hidden="true">
                <rect x={share(at - start)} width={share(time)} height="100%" rx="2" />
              </svg>
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}

function CallRow({ service, purpose, model, promptTokens, completionTokens, usd, seconds, failure }: Call) {
  const tokens = service === "model" ? [count(promptTokens + completionTokens, "token")] : [];
  return (
    <li>
      <span class="split">
        <span>{capitalised(purpose)}</span>
        <span>{dollars(usd)}</span>
      </span>
      <small>{[model.replace(/^.*\//, ""), ...tokens, duration(seconds * 1000)].join(" · ")}</small>
      {failure ? <small class="failure">Failed: {visible(failure)}</small> : null}
    </li>
  );
}

export function Spending({ timeline: { rounds, summary } }: Scene) {
  const { calls } = summary;
  const earlier = calls.length - LATEST.calls;
  return (
    <>
      {rounds.length > 0 ? (
        <Panel id="rounds" title="The model's programs" aside={count(rounds.length, "round")}>
          <ol class="rows">
            {rounds.slice(-LATEST.rounds).map(({ rule, round, verdicts, kept, hazards }) => (
              <li>
                <span>
                  {visible(rule)}, round {round}: {count(verdicts.length, "program")}, of which {kept.length} ran and
                  were fixed
                </span>
                {hazards.length > 0 ? <small>Model-written aims: {visible(hazards.join("; "))}</small> : null}
              </li>
            ))}
          </ol>
        </Panel>
      ) : null}
      {calls.length > 0 ? (
        <Panel id="calls" title="Paid calls" aside={spendWords(spendOf(calls))}>
          <ol class="rows">{calls.slice(-LATEST.calls).map(CallRow)}</ol>
          {earlier > 0 ? <p class="foot">The total includes {count(earlier, "earlier call")}.</p> : null}
        </Panel>
      ) : null}
    </>
  );
}

export function Notes({ timeline: { summary } }: Scene) {
  const earlier = summary.notes.length - LATEST.notes;
  return summary.notes.length === 0 ? null : (
    <Panel id="notes" title="Notes" aside={earlier > 0 && `and ${count(earlier, "earlier one")}`}>
      <ol class="rows">
        {summary.notes.slice(-LATEST.notes).map((text) => (
          <li>{text}</li>
        ))}
      </ol>
    </Panel>
  );
}
