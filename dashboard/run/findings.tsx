import type { Replay } from "../../src/core/event.js";
import { bugKey } from "../../src/core/finding.js";
import { diffLines } from "../../src/report/diff.js";
import { visible } from "../../src/report/visible.js";
import { count, named, rankTally } from "../../src/report/words.js";
import { Empty, Notice, Panel, type Tone } from "../components/basics.js";
import { Diff, Outputs, Phrase } from "../components/code.js";
import { Groups } from "../components/groups.js";
import { capitalised } from "../format.js";
import type { Scene } from "./scene.js";

/** A private run's findings are in no other list, so it shows more of them. */
const MOST_GROUPS = { shared: 40, private: 400 };

export function RunFindings({ run, timeline, links, statuses }: Scene) {
  const { findings, groups } = timeline.results;
  if (groups.length === 0)
    return run.state === "running" ? (
      <Panel id="findings" title="Findings">
        <Empty title="Looking">Each finding appears here as it is confirmed.</Empty>
      </Panel>
    ) : null;
  const shown = groups
    .slice(0, MOST_GROUPS[run.isPrivate ? "private" : "shared"])
    .map((group) => ({ ...group, best: { ...group.best, status: statuses[bugKey(group.best)] } }));
  const isDismissed = ({ best }: (typeof shown)[number]) => Number(best.status?.state === "dismissed");
  return (
    <Panel id="findings" title={count(findings.length, "finding")} aside={rankTally(findings)}>
      <Groups
        groups={shown.sort((a, b) => isDismissed(a) - isDismissed(b))}
        links={links}
        run={run.id}
        isExpanded={run.isPrivate}
      />
      {groups.length > shown.length ? (
        <p class="foot">
          These are the best {shown.length} of {count(groups.length, "bug")}.{" "}
          <a href={links.findings({ tool: run.tool })}>See all findings for this linter</a>
        </p>
      ) : null}
    </Panel>
  );
}

export function CheckResult({ run, timeline, links }: Scene) {
  const [finding] = timeline.results.findings;
  return finding ? (
    <Panel
      id="findings"
      title={<Phrase text={capitalised(finding.title)} />}
      aside={<a href={links.finding(finding.id, run.id)}>All the evidence</a>}
    >
      <p class="body">
        <Phrase text={finding.summary} />
      </p>
      <Diff lines={diffLines(finding)} extension={finding.extension} />
      <Outputs finding={finding} />
    </Panel>
  ) : null;
}

const REPLAY_WORDS: Record<Replay["state"], [Tone, string]> = {
  reproduces: ["bad", "It still reproduces on"],
  gone: ["good", "It no longer reproduces on"],
  unjudged: ["warn", "No verdict on"],
};

export const Replays = ({ timeline, links }: Scene) => (
  <>
    {timeline.summary.replays.map(({ id, rule, tool, state, detail }) => (
      <Notice tone={REPLAY_WORDS[state][0]} title={`${REPLAY_WORDS[state][1]} ${named(tool)}`}>
        {detail} <a href={links.finding(id)}>See the finding for {visible(rule)}</a>
      </Notice>
    ))}
  </>
);
