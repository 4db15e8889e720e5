import { groupBy } from "../../src/core/collections.js";
import type { Finding } from "../../src/core/finding.js";
import type { Group } from "../../src/report/groups.js";
import { visible } from "../../src/report/visible.js";
import { count, named, ruleNames, safetyOf } from "../../src/report/words.js";
import type { Links } from "../links.js";
import { RankBadge, StatusBadge } from "./basics.js";
import { DiffPreview, Phrase } from "./code.js";

const MOST_RELATIVES = { usual: 6, expanded: 300 };

interface Place {
  links: Links;
  /** The run whose findings these are. */
  run?: number;
  /** For where no other page lists the rest of a group. */
  isExpanded?: boolean;
}

/** Names a finding by what sets it apart from `beside`. */
const nameBeside = (beside: Finding, { rule, tool }: Finding) =>
  visible(named(tool) === named(beside.tool) ? rule : `${rule} in ${named(tool)}`);

export function Relatives({
  of,
  findings,
  most,
  links,
  run,
}: Place & { of: Finding; findings: Finding[]; most: number }) {
  const rest = findings.length - most;
  const shown = findings.slice(0, most);
  const alike = groupBy([of, ...shown], (other) => nameBeside(of, other));
  const detail = (other: Finding) =>
    alike.get(nameBeside(of, other))?.length === 1 ? "" : ` · ${other.change ?? other.kind}`;
  return (
    <>
      {shown.map((other) => (
        <a class="chip" title={visible(other.title)} href={links.finding(other.id, run)}>
          {nameBeside(of, other) + detail(other)}
        </a>
      ))}
      {rest > 0 ? <a href={links.findings({ group: of.group, status: "all" })}>and {count(rest, "other")}</a> : null}
    </>
  );
}

function GroupRow({ group: { best, findings }, links, run, isExpanded }: Place & { group: Group }) {
  return (
    <li class="group" id={`finding-${best.id}`}>
      <div class="about">
        <h3>
          <a href={links.finding(best.id, run)}>
            <span class="rule">{visible(ruleNames(best))}</span> <Phrase text={best.title} />
          </a>
        </h3>
        <p>
          <Phrase text={best.summary} />
        </p>
        <div class="meta">
          <RankBadge rank={best.rank} />
          <StatusBadge status={best.status} />
          <span>{named(best.tool)}</span>
          <span>· {safetyOf(best)}</span>
          {best.source === "model" ? <span>· from a model's program</span> : null}
        </div>
        {findings.length > 1 ? (
          <div class="meta">
            <span>Same bug</span>
            <Relatives
              of={best}
              findings={findings.slice(1)}
              most={MOST_RELATIVES[isExpanded ? "expanded" : "usual"]}
              links={links}
              run={run}
            />
          </div>
        ) : null}
      </div>
      <DiffPreview finding={best} />
    </li>
  );
}

export const Groups = ({ groups, ...place }: Place & { groups: Group[] }) => (
  <ol class="groups">
    {groups.map((group) => (
      <GroupRow group={group} {...place} />
    ))}
  </ol>
);
