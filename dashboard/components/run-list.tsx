import type { Run } from "../../src/core/run.js";
import { commandWord, duration, subjectOf, toolOf } from "../format.js";
import type { Links } from "../links.js";
import { Empty, StateBadge, Time } from "./basics.js";

const detailsOf = (run: Run) =>
  [toolOf(run), run.finishedAt && duration(run.finishedAt - run.startedAt), run.isPrivate && "private"].filter(Boolean);

export const RunList = ({ runs, links }: { runs: Run[]; links: Links }) =>
  runs.length === 0 ? (
    <Empty title="No runs yet">Runs from the dashboard and from the command line are both listed here.</Empty>
  ) : (
    <ol class="runs">
      {runs.map((run) => (
        <li>
          <a href={links.run(run.id)}>
            <span class="what">
              {commandWord(run)} <span class="rule">{subjectOf(run)}</span>
            </span>
            <span class="details">{detailsOf(run).join(" · ")}</span>
            <Time at={run.startedAt} />
            <StateBadge state={run.state} />
          </a>
        </li>
      ))}
    </ol>
  );
