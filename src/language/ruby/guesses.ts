import { marking } from "../completion.js";

const STUB = "Stub.new";
const NUMBERS = ["3", "2.5"];
const TEXTS = ["'ab'"];
const LISTS = ["[3, 1, 2]", "%w[a b]", "[[1, 2], [3, 4]]"];
const HASHES = ["{ a: 1, b: 2 }"];
const ANYTHING = ["3", STUB, ...TEXTS, ...LISTS, ...HASHES, "nil", "true"];

/** What the code around a name, written `§`, says about its value. The first clue that fits decides. */
const CLUES: [RegExp, string[]][] = [
  [/(rescue|raise|fail) (\w+, )*§/, ["Class.new(StandardError)", ...TEXTS]],
  [/(include|extend|prepend) (\w+, )*§/, ["Module.new"]],
  [/< §$|§\.new\b/m, ["Class.new", STUB]],
  [/(while|unless) §$/m, ["false"]],
  [/(if|elsif|until) §$/m, ["true", "false"]],
  [/&§|§\.(call\b|\()/, ["proc { |item| item }"]],
  [/§\.(keys|values|fetch|merge|each_(key|value|pair)|has_|key\?|to_h|transform_)|\*\*§|§\[[:"']/, HASHES],
  [/§\.([lr]?strip|split|g?sub|(start|end)_with|upcase|downcase|match|chars|unpack|to_sym)|§ =~/, TEXTS],
  [/§\.(times|even\?|odd\?|zero\?|positive\?|to_f)|§ [-*/%<>]/, NUMBERS],
  [
    /\bin §|§\[|\*§|§\.(each|map|collect|select|reject|inject|reduce|sort|size|length|count|first|last|join|any\?|empty\?)/,
    [...LISTS, ...HASHES, STUB],
  ],
  [/§&?\.\w/, [STUB, ...ANYTHING]],
];

/** Values to try for `name` in `code`, the most likely first. */
export function guessesFor(name: string, code: string): string[] {
  const marked = marking(name.replace("?", "\\?"), code);
  return CLUES.find(([pattern]) => pattern.test(marked))?.[1] ?? ANYTHING;
}
