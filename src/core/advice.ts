/** A model's opinion of how much a finding matters. */
export interface Grade {
  rank: "likely" | "contrived" | "intended";
  reason: string;
  model: string;
}

/** A model's account of why the fix goes wrong. */
export interface Draft {
  text: string;
  model: string;
}

/** An issue or pull request in the linter's own tracker. Its text is untrusted. */
export interface Match {
  url: string;
  title: string;
  excerpt: string;
  /** Null where the search does not tell. */
  state: "open" | "closed" | null;
  /** Whether a model took it for the same bug; null where none was asked. */
  duplicate: boolean | null;
}

/** "none" means that every search ran to its end. One that failed or was cut short is named in `gaps` or `because`. */
export type Upstream =
  | { state: "matches"; matches: Match[]; queries: string[]; gaps: string[] }
  | { state: "none"; queries: string[] }
  | { state: "unsearched"; because: string };

/** Where a bug ends, going away from a release that has it. */
export interface Edge {
  lastWith: string;
  /** Null where no further release was seen to lack it. */
  without: string | null;
  /** How many releases beyond `lastWith`, and short of `without`, could not be tested. */
  untested: number;
}

/** What models, searches and other releases add to a finding. It never changes a verdict, a rank or an exit code. */
export interface Advice {
  grade?: Grade;
  draft?: Draft;
  upstream?: Upstream;
  /** The newest release that could run where it was tried. */
  newest?: { version: string; hasBug: boolean };
  history?: { older: Edge; newer: Edge };
}

/** Newer advice replaces older, but a search that did not happen does not replace one that did. */
export function mergedAdvice(older: Advice | undefined, newer: Advice): Advice {
  const keepsSearch =
    newer.upstream?.state === "unsearched" && older?.upstream && older.upstream.state !== "unsearched";
  return { ...older, ...newer, ...(keepsSearch && { upstream: older.upstream }) };
}
