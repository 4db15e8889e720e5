import { type Call, dollars } from "../../src/core/budget.js";
import { groupBy } from "../../src/core/collections.js";
import { spendOf, spendWords } from "../../src/report/spend.js";
import { visible } from "../../src/report/visible.js";
import { count } from "../../src/report/words.js";
import { Panel } from "../components/basics.js";
import { capitalised, duration } from "../format.js";
import { type Scene, spanOf } from "./scene.js";

const LATEST = { rounds: 6, calls: 12, notes: 20 };

/** A hunt goes back and forth between searching and confirming, so a stage's row has a bar for each turn. */
export function Stages(scene: Scene) {
  const { start, length } = spanOf(scene);
  const turns = scene.timeline.stages.map(({ name, at }, index, all) => ({
    name,
    at,
    time: (all[index + 1]?.at ?? start + length) - at,
  }));
  const current = scene.run.state === "running" && turns.at(-1)?.name;
  const share = (time: number) => `${((100 * time) / (length || 1)).toFixed(1)}%`;
  return turns.length === 0 ? null : (
    <Panel id="stages" title="Stages">
      <ol class="body stages">
        {[...groupBy(turns, ({ name }) => name)].map(([name, own]) => (
          <li aria-current={name === current ? "step" : undefined}>
            <span>{capitalised(name)}</span>
            <span class="soft">{duration(own.reduce((sum, { time }) => sum + time, 0))}</span>
            <svg class="bar" aria-hidden="true">
              {own.map(({ at, time }) => (
                <rect x={share(at - start)} width={share(time)} height="100%" rx="2" />
              ))}
            </svg>
          </li>
        ))}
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
