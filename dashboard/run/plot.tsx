import { count } from "../../src/report/words.js";
import { Panel } from "../components/basics.js";
import { duration, grouped } from "../format.js";
import { type Scene, spanOf } from "./scene.js";

const [WIDTH, HEIGHT] = [300, 100];

export function Plot(scene: Scene) {
  if (!scene.timeline.summary.started) return null;
  const { start, length } = spanOf(scene);
  const moments = [...scene.timeline.confirmedAt.values()];
  const top = Math.max(1, moments.length);
  const noun = scene.run.command === "scan" ? "break" : "finding";
  // One step for each column, however many findings fall in it.
  const heights = new Map(
    moments.map((at, index) => [Math.round((WIDTH * (at - start)) / (length || 1)), HEIGHT * (1 - (index + 1) / top)]),
  );
  const line = `M0 ${HEIGHT}${[...heights].map(([x, y]) => `H${x}V${y.toFixed(1)}`).join("")}H${WIDTH}`;
  const [first] = moments;
  return (
    <Panel
      id="plot"
      title={`${noun === "break" ? "Breaks" : "Findings"} over time`}
      aside={first && `first after ${duration(first - start)}`}
    >
      <div class="body plot">
        <div class="axis up" aria-hidden="true">
          <span>{grouped(top)}</span>
          <span>0</span>
        </div>
        <svg
          viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
          preserveAspectRatio="none"
          role="img"
          aria-label={`${count(moments.length, noun)} in ${duration(length)}`}
        >
          <path class="grid" d={[0, HEIGHT / 2, HEIGHT].map((y) => `M0 ${y}H${WIDTH}`).join("")} />
          <path class="area" d={`${line}V${HEIGHT}Z`} />
          <path class="steps" d={line} />
        </svg>
        <div class="axis along" aria-hidden="true">
          <span>0</span>
          <span>{duration(length)}</span>
        </div>
      </div>
    </Panel>
  );
}
