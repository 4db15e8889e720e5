import type { Child } from "hono/jsx";
import { groupBy } from "../../src/core/collections.js";
import type { Break, Hunk, TestChange } from "../../src/core/scan.js";
import type { Line } from "../../src/report/excerpt.js";
import { breakHeadline, errorLines, hunkLines, siteOf, someOf } from "../../src/report/scan-words.js";
import { visible } from "../../src/report/visible.js";
import { count } from "../../src/report/words.js";
import { Opinions, UpstreamReports } from "../components/advice.js";
import { Badge, Download, Empty, Facts, Panel } from "../components/basics.js";
import { Copyable, Diff, Listing } from "../components/code.js";
import type { Scene } from "./scene.js";

const MOST = { tests: 10, errorLines: 12, sites: 8, setAside: 10 };

export function HunkDiff({ hunk }: { hunk: Hunk }) {
  const lines = hunkLines(hunk).map((text): Line => ({ role: text.startsWith("-") ? "removed" : "added", text }));
  return <Diff lines={lines} extension={hunk.file.replace(/^.*\./, "")} />;
}

const ChangedTest = ({ change, isWitness }: { change: TestChange; isWitness: boolean }) => (
  <details class="fold" open={isWitness}>
    <summary>
      <Badge tone="bad">{change.now}</Badge> <code>{visible(change.test)}</code>
    </summary>
    <Listing lines={errorLines(change, MOST.errorLines).map((text) => ({ role: "plain", text }))} />
  </details>
);

function BreakPanel({ broken, run, links }: Scene & { broken: Break }) {
  const { id, hunks, changes, leftOut, advice, advisory } = broken;
  const moreTests = changes.length - MOST.tests;
  return (
    <Panel
      id={`break-${id}`}
      title={visible(breakHeadline(broken))}
      aside={["evidence.md", "break.patch"].map((name) => (
        <Download href={links.breakFile(run.id, id, name)} name={name} />
      ))}
    >
      {hunks.map((hunk) => (
        <figure class="output">
          <figcaption>{visible(siteOf(hunk))}</figcaption>
          <HunkDiff hunk={hunk} />
        </figure>
      ))}
      {changes.slice(0, MOST.tests).map((change, index) => (
        <ChangedTest change={change} isWitness={index === 0} />
      ))}
      {moreTests > 0 ? <p class="foot">The sheet lists {count(moreTests, "more test")}.</p> : null}
      <div class="body stack ruled">
        <p class="soft">
          The patches leave {visible(leftOut.rule)} unfixed at {visible(someOf(leftOut.sites.map(siteOf), MOST.sites))}.
        </p>
        <div class="pair">
          <Copyable label="In the linter's config" text={advice.config} />
          <Copyable label="Or at the site" text={advice.comment} />
        </div>
        <Opinions advice={advisory} />
        {advisory?.upstream ? <UpstreamReports upstream={advisory.upstream} /> : null}
      </div>
    </Panel>
  );
}

export function Breaks(scene: Scene) {
  const { breaks } = scene.timeline.summary;
  const isWaiting = breaks.length === 0 && scene.run.state === "running";
  return (
    <>
      {isWaiting ? (
        <Panel id="breaks" title="Breaks">
          <Empty title="Testing the fixes">
            Each fix that breaks a test or a gate appears here as it is confirmed.
          </Empty>
        </Panel>
      ) : null}
      {breaks.map((broken) => (
        <BreakPanel {...scene} broken={broken} />
      ))}
    </>
  );
}

export function Choices({ timeline: { summary } }: Scene) {
  const { failing = [], flaky = [] } = summary.report?.setAside ?? {};
  const row = (name: string, value: string, why: string): [string, Child] => [
    name,
    value && (
      <>
        {visible(value)} <small>{visible(why)}</small>
      </>
    ),
  ];
  return summary.choices.length === 0 ? null : (
    <Panel id="choices" title="What was tested">
      <Facts
        rows={[
          ...summary.choices.map(({ what, value, from }) => row(what, value, from)),
          row("Set aside", someOf(failing, MOST.setAside), "failed before any fix"),
          row("Set aside", someOf(flaky, MOST.setAside), "flaky"),
          row(
            "Not checked",
            someOf(summary.report?.unread?.map(({ file }) => file) ?? [], MOST.setAside),
            "the linter cannot parse it",
          ),
          ...(summary.report?.gates ?? []).map(({ name, error }) => row(error ? "Not run" : "Gate", name, error ?? "")),
          ...[...groupBy(summary.report?.skipped ?? [], ({ reason }) => reason)].map(([reason, alike]) =>
            row("Skipped", alike.map(({ file }) => file).join(", "), reason),
          ),
        ]}
      />
    </Panel>
  );
}
