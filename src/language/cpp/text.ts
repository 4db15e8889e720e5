const INERT =
  /\/\/(?:\\\n|.)*|\/\*[\s\S]*?\*\/|R"([^\s(]*)\([\s\S]*?\)\1"|"(?:[^"\\\n]|\\[\s\S])*"|(?<!\b\d\w*)'(?:[^'\\\n]|\\.)+'/g;
const DIRECTIVE = /^[ \t]*#(?:\\\n|.)*/gm;
const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };

const blank = (text: string) => text.replace(/./g, " ");

/** The text with its comments and quoted literals blanked, so that offsets stay. */
export const codeOf = (text: string): string => text.replace(INERT, blank);

/** Whether every bracket, comment and conditional closes. One that does not would swallow the programs after it. */
export function isSelfContained(text: string): boolean {
  const code = codeOf(text);
  let depth = 0;
  for (const [, directive] of code.matchAll(/^[ \t]*#[ \t]*(if|endif|el)/gm)) {
    if (directive !== "if" && depth === 0) return false;
    if (directive !== "el") depth += directive === "if" ? 1 : -1;
  }
  const expected: string[] = [];
  for (const [bracket] of code.replace(DIRECTIVE, "").matchAll(/[()[\]{}]/g)) {
    const closer = CLOSERS[bracket];
    if (closer) expected.push(closer);
    else if (expected.pop() !== bracket) return false;
  }
  return depth === 0 && expected.length === 0 && !/\/\*|R"/.test(code);
}

/** In a namespace, `main` is an ordinary function and must say what it returns. */
export function withExplicitReturn(text: string): string {
  const code = codeOf(text).replace(DIRECTIVE, blank);
  const start = code.search(/\bmain\s*\(/);
  let depth = 0;
  for (const { 0: brace, index } of code.slice(start).matchAll(/[{}]/g)) {
    depth += brace === "{" ? 1 : -1;
    if (depth === 0) return `${text.slice(0, start + index)}return 0;${text.slice(start + index)}`;
  }
  return text;
}
