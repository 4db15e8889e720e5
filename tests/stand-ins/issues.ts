export interface Issue {
  /** "owner/name". */
  repository: string;
  number: number;
  title: string;
  body?: string | null;
  state?: "open" | "closed";
  pull?: boolean;
}

export const urlOf = ({ repository, number, pull }: Issue) =>
  `https://github.com/${repository}/${pull ? "pull" : "issues"}/${number}`;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];

/** The share of the query's words that the issue has; 1 where the query has none. */
export function relevance(query: string, { title, body }: Issue): number {
  const [wanted, present] = [wordsOf(query), wordsOf(`${title} ${body ?? ""}`)];
  return wanted.length === 0 ? 1 : wanted.filter((word) => present.includes(word)).length / wanted.length;
}
