import type { Span } from "./tree.js";

export interface Token extends Span {
  text: string;
}

const NAME = "[A-Za-z_$\\u00aa-\\u1fff\\u2070-\\ufdff][\\w$\\u00aa-\\u1fff\\u2070-\\ufdff]*";

/** Splits text into words without parsing it, which is fast enough for every generated program. */
export class Lexicon {
  private readonly keywords: Set<string>;
  private readonly token: RegExp;
  private readonly name = new RegExp(NAME, "g");
  private readonly erasable: RegExp;
  private readonly literal: RegExp;

  constructor(keywords: string, written: string) {
    // After a quote that never closes, each escaped one would start another search to the end of the text.
    const literal = `(?!(?<=\\\\)["'])(?:${written})`;
    this.keywords = new Set(keywords.trim().split(/\s+/));
    this.token = new RegExp(`${literal}|${NAME}|[ \\t]+|[^]`, "g");
    this.literal = new RegExp(literal, "g");
    this.erasable = new RegExp(`(${literal}|\\b(?:${[...this.keywords].join("|")})\\b)|${NAME}`, "g");
  }

  /** Every character is in exactly one token. */
  tokens(text: string): Token[] {
    return [...text.matchAll(this.token)].map((match) => ({
      text: match[0],
      start: match.index,
      end: match.index + match[0].length,
    }));
  }

  /** Every word but the keywords, in strings too, with repeats. */
  names(text: string): string[] {
    return (text.match(this.name) ?? []).filter((word) => !this.keywords.has(word));
  }

  withoutNames(text: string): string {
    return text.replace(this.erasable, "$1");
  }

  withoutLiterals(text: string, standIn = (_literal: string) => "0"): string {
    return text.replace(this.literal, standIn);
  }

  /** The text with its names and literals erased. */
  shape(text: string): string {
    return this.withoutNames(this.withoutLiterals(text));
  }
}
