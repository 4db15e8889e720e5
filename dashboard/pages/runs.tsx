import type { Run } from "../../src/core/run.js";
import { Panel } from "../components/basics.js";
import { Layout } from "../components/layout.js";
import { RunList } from "../components/run-list.js";
import type { Frame } from "../frame.js";

export const RunsPage = ({ frame, runs, hasOlder }: { frame: Frame; runs: Run[]; hasOlder: boolean }) => (
  <Layout frame={frame} title="Runs" section="Runs">
    <div class="heading">
      <h1>Runs</h1>
    </div>
    <Panel title="Newest first">
      <RunList runs={runs} links={frame.links} />
      {hasOlder ? (
        <nav class="paging" aria-label="Pages">
          <a class="button small" rel="next" href={frame.links.runs(runs.at(-1)?.id)}>
            Older runs
          </a>
        </nav>
      ) : null}
    </Panel>
  </Layout>
);
