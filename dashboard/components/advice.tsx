import type { Advice, Upstream } from "../../src/core/advice.js";
import { matchRemark, NOT_SEARCHED, upstreamWords } from "../../src/report/advisory.js";
import { visible } from "../../src/report/visible.js";
import { type Tone, WebLink } from "./basics.js";

const TONES: Record<Upstream["state"], Tone> = { matches: "info", none: "good", unsearched: "quiet" };

/** What a model said. It goes after the outputs, which are the evidence. */
export const Opinions = ({ advice: { grade, draft } = {} }: { advice?: Advice }) => (
  <>
    {grade ? (
      <figure class="opinion">
        <figcaption>
          <strong>Advisory grade: {grade.rank}</strong> Model-written by {grade.model}. It changes no verdict.
        </figcaption>
        <blockquote>{grade.reason}</blockquote>
      </figure>
    ) : null}
    {draft ? (
      <figure class="opinion">
        <figcaption>
          <strong>Draft explanation</strong> Model-written by {draft.model}, and not checked.
        </figcaption>
        <blockquote>{draft.text}</blockquote>
      </figure>
    ) : null}
  </>
);

export function UpstreamReports({ upstream = NOT_SEARCHED }: { upstream?: Upstream }) {
  return (
    <div class="stack">
      <p class={`upstream ${TONES[upstream.state]}`}>{upstreamWords(upstream)}</p>
      {upstream.state === "matches"
        ? upstream.matches.map((match) => (
            <div class="match">
              <WebLink url={match.url}>{visible(match.title)}</WebLink> <span class="soft">{matchRemark(match)}</span>
              <p class="soft">{match.excerpt}</p>
            </div>
          ))
        : null}
      {upstream.state === "unsearched" ? null : <p class="soft">Queries: {upstream.queries.join("; ")}</p>}
    </div>
  );
}
