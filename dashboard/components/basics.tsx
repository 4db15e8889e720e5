import type { Child, PropsWithChildren } from "hono/jsx";
import type { Rank, Status } from "../../src/core/finding.js";
import type { RunState } from "../../src/core/run.js";
import { capitalised } from "../format.js";

export type Tone = "bad" | "warn" | "good" | "info" | "quiet";

const RANK_TONES: Record<Rank, Tone> = { likely: "bad", contrived: "warn", intended: "quiet" };
const STATE_TONES: Record<RunState, Tone> = {
  queued: "quiet",
  running: "info",
  done: "good",
  failed: "bad",
  cancelled: "warn",
  stopped: "warn",
};

export const Badge = ({ tone = "quiet", children }: PropsWithChildren<{ tone?: Tone }>) => (
  <span class={`badge ${tone}`}>{children}</span>
);

export const RankBadge = ({ rank }: { rank: Rank }) => <Badge tone={RANK_TONES[rank]}>{rank}</Badge>;

export const StatusBadge = ({ status }: { status?: Status }) =>
  status ? <Badge tone={status.state === "reported" ? "info" : "quiet"}>{status.state}</Badge> : null;

export const StateBadge = ({ state }: { state: RunState }) => (
  <span class={`badge state ${state} ${STATE_TONES[state]}`}>{capitalised(state)}</span>
);

export const Panel = ({
  title,
  aside,
  id,
  children,
}: PropsWithChildren<{ title: Child; aside?: Child; id?: string }>) => (
  <section class="panel" id={id}>
    <header>
      <h2>{title}</h2>
      {aside ? <div class="aside">{aside}</div> : null}
    </header>
    {children}
  </section>
);

export const Notice = ({ tone, title, children }: PropsWithChildren<{ tone: Tone; title: string }>) => (
  <div class={`notice ${tone}`}>
    <strong>{title}</strong>
    {children ? <p>{children}</p> : null}
  </div>
);

export const Empty = ({ title, children }: PropsWithChildren<{ title: string }>) => (
  <div class="empty">
    <strong>{title}</strong>
    <p>{children}</p>
  </div>
);

/** Addresses come from specs, trackers and visitors, so any but the web's stays text. */
export const WebLink = ({ url, children }: PropsWithChildren<{ url: string | null | undefined }>) =>
  url && /^https?:\/\//i.test(url) ? (
    <a href={url} rel="noreferrer">
      {children}
    </a>
  ) : (
    <span>{children}</span>
  );

export const Download = ({ href, name }: { href: string; name: string }) => (
  <a class="button small" href={href} download={name}>
    <span aria-hidden="true">↓</span> {name}
  </a>
);

/** The browser rewrites it in the reader's time zone. */
export function Time({ at }: { at: number }) {
  const moment = new Date(at).toISOString();
  return <time datetime={moment}>{moment.slice(0, 16).replace("T", " ")} UTC</time>;
}

/** Empty rows are left out. */
export const Facts = ({ rows }: { rows: [name: string, value: Child][] }) => (
  <dl class="facts">
    {rows
      .filter(([, value]) => value)
      .map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
  </dl>
);
