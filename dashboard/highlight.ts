import { diffWordsWithSpace } from "diff";
import hljs from "highlight.js/lib/core";
import cpp from "highlight.js/lib/languages/cpp";
import go from "highlight.js/lib/languages/go";
import javascript from "highlight.js/lib/languages/javascript";
import python from "highlight.js/lib/languages/python";
import ruby from "highlight.js/lib/languages/ruby";
import typescript from "highlight.js/lib/languages/typescript";

for (const [name, grammar] of Object.entries({ cpp, go, javascript, python, ruby, typescript }))
  hljs.registerLanguage(name, grammar);
hljs.registerAliases("pyi", { languageName: "python" });

/** A stretch of a line with one look. Pages get these and no markup, so a user's text cannot become any. */
export interface Token {
  text: string;
  scope?: string;
  isChanged?: boolean;
}

/** Past these, highlighting and comparing can take quadratic time. */
const MAX_CHARACTERS = 6000;
const MAX_EDITS = 60;

const MAX_SCRAP = 2;

const ENTITIES: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#x27;": "'" };

function tokensOf(text: string, extension: string): Token[] {
  if (text.length > MAX_CHARACTERS || !hljs.getLanguage(extension)) return [{ text }];
  const markup = hljs.highlight(text, { language: extension, ignoreIllegals: true }).value;
  const scopes: string[] = [];
  const tokens: Token[] = [];
  for (const [, opened, words] of markup.matchAll(/<span class="(?:hljs-)?([\w-]*)[^>]*>|<\/span>|([^<]+)/g)) {
    if (words) tokens.push({ text: words.replace(/&[^;]+;/g, (name) => ENTITIES[name] ?? name), scope: scopes.at(-1) });
    else if (opened === undefined) scopes.pop();
    else scopes.push(opened);
  }
  return tokens;
}

/** For each character of `text`, whether `other` lacks it. */
function changedCharacters(text: string, other: string): boolean[] {
  if (text === other || Math.max(text.length, other.length) > MAX_CHARACTERS) return [];
  const parts = diffWordsWithSpace(other, text, { maxEditLength: MAX_EDITS }) ?? [];
  return parts.flatMap(({ added, removed, value }, index) => {
    // A bracket or a space that two rewrites happen to share would only chop the mark up.
    const isScrap = value.length <= MAX_SCRAP && index > 0 && index < parts.length - 1;
    return removed ? [] : Array<boolean>(value.length).fill(added || isScrap);
  });
}

/** The tokens of each line, coloured as a file with this extension, and marked where `others` differ. */
export function tokenLines(lines: string[], others: string[], extension = ""): Token[][] {
  const text = lines.join("\n");
  const changed = others.length > 0 ? changedCharacters(text, others.join("\n")) : [];
  const result: Token[][] = [[]];
  let offset = 0;
  for (const { text: words, scope } of tokensOf(text, extension)) {
    for (const character of words) {
      const isChanged = changed[offset] ?? false;
      const line = result.at(-1) as Token[];
      const last = line.at(-1);
      offset += character.length;
      if (character === "\n") result.push([]);
      else if (last && last.scope === scope && last.isChanged === isChanged) last.text += character;
      else line.push({ text: character, scope, isChanged });
    }
  }
  return result;
}
