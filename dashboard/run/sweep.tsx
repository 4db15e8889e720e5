import { groupBy } from "../../src/core/collections.js";
import { type Finding, unintended } from "../../src/core/finding.js";
import { isOver } from "../../src/core/run.js";
import { OBSTACLES, obstructed } from "../../src/report/obstacles.js";
import { visible } from "../../src/report/visible.js";
import { count } from "../../src/report/words.js";
import { Panel } from "../components/basics.js";
import type { Scene } from "./scene.js";

const MARKS = { buggy: "✕", clean: "✓", unexercised: "–", pending: "·" };
type Standing = keyof typeof MARKS;

interface Cell {
  rule: string;
  standing: Standing;
  about: string;
  best?: Finding;
}

function cellsOf({ timeline: { summary, results } }: Scene): Cell[] {
  const outcomes = new Map(summary.outcomes.map((outcome) => [outcome.rule, outcome]));
  const bugs = groupBy(unintended(results.findings), ({ rule }) => rule);
  return summary.planned.map((rule) => {
    const [found, outcome] = [bugs.get(rule), outcomes.get(rule)];
    if (found) return { rule, standing: "buggy", about: count(found.length, "finding"), best: found[0] };
    if (!outcome) return { rule, standing: "pending", about: "" };
    if (outcome.obstacle) return { rule, standing: "unexercised", about: OBSTACLES[outcome.obstacle] };
    return { rule, standing: "clean", about: `No bug in ${count(outcome.stats.compared, "program")}` };
  });
}

export function RuleMap(scene: Scene) {
  const { run, timeline, links } = scene;
  const { planned, outcomes } = timeline.summary;
  const cells = cellsOf(scene);
  const words = {
    buggy: "buggy",
    clean: "clean",
    unexercised: "not exercised",
    pending: isOver(run) ? "not reached" : "pending",
  };
  const byStanding = groupBy(cells, ({ standing }) => standing);
  return (
    <Panel id="rules" title="Rules" aside={`${outcomes.length} of ${planned.length} finished`}>
      <div class="body stack">
        <ul class="map legend" aria-label="Totals">
          {(Object.keys(MARKS) as Standing[]).map((standing) => (
            <li class={standing}>
              <span aria-hidden="true">{MARKS[standing]}</span> {byStanding.get(standing)?.length ?? 0}{" "}
              {words[standing]}
            </li>
          ))}
        </ul>
        <ul class="map" aria-label="Every rule">
          {cells.map(({ rule, standing, about, best }) => (
            <li class={standing} title={about}>
              <span role="img" aria-label={words[standing]}>
                {MARKS[standing]}
              </span>{" "}
              {best ? <a href={links.finding(best.id, run.id)}>{visible(rule)}</a> : visible(rule)}
            </li>
          ))}
        </ul>
      </div>
      {obstructed(outcomes).map(([reason, rules]) => (
        <details class="fold">
          <summary>
            <strong>{rules.length} not exercised.</strong> {visible(reason)}
          </summary>
          <p class="body">
            <code>{visible(rules.join(", "))}</code>
          </p>
        </details>
      ))}
    </Panel>
  );
}
