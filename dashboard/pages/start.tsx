import type { Versioned } from "../../src/core/finding.js";
import type { Run } from "../../src/core/run.js";
import type { FindingPage } from "../../src/report/finding-index.js";
import { count } from "../../src/report/words.js";
import { Empty, Notice, Panel } from "../components/basics.js";
import { Groups } from "../components/groups.js";
import { Layout } from "../components/layout.js";
import { RunList } from "../components/run-list.js";
import type { Frame } from "../frame.js";
import { Examples } from "../start/examples.js";
import { Launcher } from "../start/launcher.js";

interface Props {
  frame: Frame;
  tools: Versioned[];
  runs: Run[];
  best: FindingPage;
  /** Whether `best` is from the bank, as nothing has been found here yet. */
  isBanked: boolean;
}

function Controls({ frame: { session, links }, tools }: Props) {
  if (!session) return null;
  if (session.readOnly)
    return (
      <Notice tone="warn" title="Nothing can be started here">
        {session.readOnly}
      </Notice>
    );
  return (
    <>
      {session.needsCode ? (
        <Notice tone="info" title="Starting a run needs an access code">
          <a href={links.signIn()}>Sign in with yours</a>. Public runs and findings can be read without one.
        </Notice>
      ) : null}
      <fieldset class="stack" disabled={session.needsCode}>
        <Examples />
        <Launcher session={session} tools={tools} />
      </fieldset>
    </>
  );
}

export function StartPage(props: Props) {
  const { frame, runs, best, isBanked } = props;
  const { links } = frame;
  const { findings } = best.total;
  return (
    <Layout frame={frame} title="Start" section="Start">
      <div class="heading">
        <div>
          <h1>Find the autofixes that change what a program does</h1>
          <p class="soft">Every finding is a few lines of code, run before and after the linter's fix.</p>
        </div>
      </div>
      <div class="columns">
        <div class="stack">
          <Controls {...props} />
          <Panel
            title={isBanked ? "Known bugs in the newest releases" : "Best findings"}
            aside={
              findings > 0 && (
                <a href={links.findings(isBanked ? { from: "bank" } : {})}>See {count(findings, "finding")}</a>
              )
            }
          >
            {findings > 0 ? (
              <Groups groups={best.groups} links={links} />
            ) : (
              <Empty title="No open findings">Each bug that a hunt or a sweep confirms is listed here.</Empty>
            )}
          </Panel>
        </div>
        <Panel title="Recent runs" aside={runs.length > 0 && <a href={links.runs()}>All runs</a>}>
          <RunList runs={runs} links={links} />
        </Panel>
      </div>
    </Layout>
  );
}
