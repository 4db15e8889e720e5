import { FILTERS, type FindingPage, type FindingQuery } from "../../src/report/finding-index.js";
import { count } from "../../src/report/words.js";
import type { Links } from "../links.js";
import { Empty, Panel } from "./basics.js";
import { Groups } from "./groups.js";

interface FindingListProps {
  found: FindingPage;
  query: FindingQuery;
  links: Links;
}

function Paging({ found: { page, pages }, query, links }: FindingListProps) {
  const step = (to: number, label: string, rel: string) =>
    to >= 1 && to <= pages ? (
      <a class="button small" rel={rel} href={links.findings({ ...query, page: `${to}` })}>
        {label}
      </a>
    ) : (
      <span />
    );
  return pages > 1 ? (
    <nav class="paging" aria-label="Pages">
      {step(page - 1, "Previous", "prev")}
      <span>
        Page {page} of {pages}
      </span>
      {step(page + 1, "Next", "next")}
    </nav>
  ) : null;
}

/** The part of the findings page that filters change. A static site draws it in the browser. */
export function FindingList({ found, query, links }: FindingListProps) {
  const isFiltered = FILTERS.some((name) => query[name]);
  const { groups, findings } = found.total;
  return (
    <Panel
      title={`${count(findings, "finding")} from ${count(groups, "bug")}`}
      aside={isFiltered ? <a href={links.findings()}>Clear the filters</a> : "Best first; dismissed ones are left out"}
    >
      {groups > 0 ? (
        <Groups groups={found.groups} links={links} isExpanded={Boolean(query.group)} />
      ) : isFiltered ? (
        <Empty title="No finding matches">Try fewer filters, or any status.</Empty>
      ) : (
        <Empty title="No open findings">Each bug that a hunt or a sweep confirms is listed here.</Empty>
      )}
      <Paging found={found} query={query} links={links} />
    </Panel>
  );
}
