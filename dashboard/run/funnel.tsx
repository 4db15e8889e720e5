import { grouped } from "../format.js";
import type { Scene } from "./scene.js";

type Step = [name: string, amount: number | undefined, about: string];

function searchSteps({ timeline }: Scene): Step[] {
  const { generated, compared, suspects, seconds } = timeline.summary.stats;
  const pace = seconds > 0 && compared > 0 ? `${grouped(Math.round(compared / seconds))} a second` : "before and after";
  return [
    ["Generated", generated, "sent to the linter"],
    ["Compared", compared, pace],
    ["Suspects", suspects, "showed a difference"],
    ["Confirmed", timeline.results.findings.length, "distinct findings"],
  ];
}

function scanSteps({ timeline: { summary, estimate } }: Scene): Step[] {
  const { report, testRuns, breaks } = summary;
  return [
    ["Rules", report?.stats.rules ?? estimate?.rules, "have fixes here"],
    ["Test runs", testRuns, estimate && !report ? `${estimate.runs} if nothing breaks` : "each in a sandbox"],
    ["Hunks", report?.hunks.length, "in the two patches"],
    ["Breaks", breaks.length, "confirmed"],
  ];
}

export function Funnel(scene: Scene) {
  const { command } = scene.run;
  if (command === "check" || command === "replay") return null;
  const steps = command === "scan" ? scanSteps(scene) : searchSteps(scene);
  // On a log scale, as the first count is thousands of times the last.
  const widest = Math.log1p(Math.max(1, ...steps.map(([, amount = 0]) => amount)));
  return (
    <ol class="funnel" id="funnel" aria-label="Counts">
      {steps.map(([name, amount, about]) => (
        <li>
          <span>{name}</span>
          <strong>{amount === undefined ? "–" : grouped(amount)}</strong>
          <small>{about}</small>
          {command === "scan" ? null : (
            <svg class="bar" aria-hidden="true">
              <rect width={`${((100 * Math.log1p(amount ?? 0)) / widest).toFixed(1)}%`} height="100%" rx="2" />
            </svg>
          )}
        </li>
      ))}
    </ol>
  );
}
