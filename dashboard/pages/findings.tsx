import { unique } from "../../src/core/collections.js";
import { KINDS, RANKS, STATES } from "../../src/core/finding.js";
import type { FindingPage, FindingQuery } from "../../src/report/finding-index.js";
import { FindingList } from "../components/finding-list.js";
import { Layout } from "../components/layout.js";
import type { Frame } from "../frame.js";

interface Props {
  frame: Frame;
  found: FindingPage;
  query: FindingQuery;
  tools: string[];
}

function Filters({ frame, query, tools }: Props) {
  const choice = (name: keyof FindingQuery, label: string, values: readonly string[], none = "any") => (
    <label class="field">
      <span>{label}</span>
      <select name={name}>
        {unique(["", ...values, query[name] ?? ""]).map((value) => (
          <option value={value} selected={value === (query[name] ?? "")}>
            {value || none}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <form class="filters" id="filters" method="get" action={frame.links.findings()} aria-label="Filters">
      <label class="field wide">
        <span>Search</span>
        <input type="search" name="q" value={query.q} placeholder="Title, code, message or id" />
      </label>
      {choice("tool", "Linter", tools)}
      <label class="field">
        <span>Rule</span>
        <input name="rule" value={query.rule} placeholder="any" autocapitalize="off" spellcheck={false} />
      </label>
      {choice("rank", "Rank", RANKS)}
      {choice("kind", "Kind", KINDS)}
      {choice("status", "Status", [...STATES, "all"], "not dismissed")}
      {frame.session ? choice("from", "From", ["bank"], "runs here") : <input type="hidden" name="from" />}
      <input type="hidden" name="group" value={query.group} />
      <button type="submit">Filter</button>
    </form>
  );
}

export const FindingsPage = (props: Props) => (
  <Layout frame={props.frame} title="Findings" section="Findings">
    <div class="heading">
      <h1>Findings</h1>
    </div>
    <Filters {...props} />
    <div id="finding-list">
      <FindingList found={props.found} query={props.query} links={props.frame.links} />
    </div>
  </Layout>
);
