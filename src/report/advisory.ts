import type { Advice, Match, Upstream } from "../core/advice.js";
import type { Colours } from "./colours.js";
import { codeSpan, link, prose } from "./markdown.js";
import { visible } from "./visible.js";

const MATCHES_ON_SCREEN = 3;

export const NOT_SEARCHED: Upstream = { state: "unsearched", because: "upstream search was off" };

const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();

/** The three outcomes of a search, which must never be mistaken for one another. */
export function upstreamWords(upstream: Upstream): string {
  if (upstream.state === "unsearched") return `Not searched, because ${upstream.because.replace(/\.$/, "")}.`;
  if (upstream.state === "none") return "Searched, none found.";
  const gaps = upstream.gaps.length > 0 ? ` Others may be missing: ${upstream.gaps.join("; ")}` : "";
  return `Matches: ${upstream.matches.length}.${gaps}`;
}

export const matchRemark = ({ state, duplicate }: Match): string =>
  [state && `(${state})`, duplicate && "(a model takes it for the same bug)"].filter(Boolean).join(" ");

const matchesIn = (upstream: Upstream | undefined) => (upstream?.state === "matches" ? upstream.matches : []);

export function adviceLines({ grade, draft, upstream }: Advice = {}, colours: Colours): string[] {
  const labelled = (label: string, text: string) => `${colours.dim(`${label}:`)} ${visible(oneLine(text))}`;
  return [
    ...(grade ? [labelled("Advisory grade", `${grade.rank}. ${grade.reason}`)] : []),
    ...(draft ? [labelled("Model's draft", draft.text)] : []),
    ...(upstream ? [labelled("Upstream", upstreamWords(upstream))] : []),
    ...matchesIn(upstream)
      .slice(0, MATCHES_ON_SCREEN)
      .map((match) => `  ${visible(`${match.url} ${match.title}`)} ${colours.dim(matchRemark(match))}`.trimEnd()),
  ];
}

/** The closing sections of a sheet. Every sentence of a model's is marked. */
export function adviceBlocks(id: string, { grade, draft, upstream = NOT_SEARCHED }: Advice = {}): string[] {
  // As code, so that a link in a model's text is not one.
  const quoted = (text: string) => `> ${codeSpan(oneLine(text))}`;
  const matches = matchesIn(upstream).map((match) => `- ${link(match.title, match.url)} ${matchRemark(match)}`.trim());
  return [
    ...(grade
      ? ["## Advisory grade", `**${grade.rank}**, says ${codeSpan(grade.model)}. Model-written:`, quoted(grade.reason)]
      : []),
    ...(draft
      ? ["## Draft explanation", `Model-written by ${codeSpan(draft.model)}, and not checked:`, quoted(draft.text)]
      : []),
    "## Upstream reports",
    prose(upstreamWords(upstream)),
    ...(matches.length > 0 ? [matches.join("\n")] : []),
    upstream.state === "unsearched"
      ? `${codeSpan(`fixhunt triage ${id}`)} searches now.`
      : `Queries: ${upstream.queries.map(codeSpan).join(", ")}`,
  ];
}
