import { unique } from "../../core/collections.js";
import { marking } from "../completion.js";

/** Ordinary values for a name that a fragment uses but never defines. */
const VALUES = {
  number: ["3", "2.5"],
  text: ['"ab"'],
  array: ["[3, 1, 2]", '["a", "b"]', "[[1, 2], [3, 4]]"],
  object: ["{ a: 1, b: 2 }"],
  flag: ["true", "false"],
  function: ['(...args) => console.log("called", ...args)', "(value) => value", "() => [1, 2]"],
};

const ANYTHING = [...VALUES.number, ...VALUES.text, ...VALUES.array, ...VALUES.object, ...VALUES.flag, "null"];

/** What the code around a name, written `§`, says about its value. The first clue that fits decides. */
const CLUES: [RegExp, string[]][] = [
  [/(new|extends|instanceof) §/, ["class {}"]],
  [/§(\?\.)?[(`]|§\.(call|apply|bind)\(|\.(map|filter|find|some|every|forEach|flatMap|then)\(§\)/, VALUES.function],
  [/§\.(then|catch|finally)\(/, ["Promise.resolve(1)"]],
  [/§\.(test|exec)\(/, ["/a/"]],
  [/§\.(get|set)\(/, ['new Map([["a", 1]])']],
  [/§\.(has|add|size)\b/, ["new Set([1, 2])"]],
  [/§\.(trim|split|replace|match|search|substr|char|codePoint|pad|startsWith|endsWith|to\w+Case)/, VALUES.text],
  [/§\.(map|filter|find|some|every|forEach|flat|reduce|push|pop|shift|sort|reverse|join|splice)/, VALUES.array],
  [/§\.(length|at|slice|concat|includes|indexOf)\b|\bof §|[[(]\.\.\.§|\] = §/, [...VALUES.array, ...VALUES.text]],
  [/\bin §|\.\.\.§|\} = §|Object\.[\w.]+\(§|§\[/, [...VALUES.object, ...VALUES.array]],
  [/(if|while) \(!*§\)|§ \? /, [...VALUES.flag, ...ANYTHING]],
];

/** An object with the chains of properties and calls that follow a name, such as `.a.b` and `.c(`. */
function objectWith(chains: string[]): string {
  const links = chains.map((chain) => /^\??\.([\w$]+)(.*)/.exec(chain) ?? []);
  const properties = unique(links.map(([, key]) => key)).map((key) => {
    const rests = links.filter(([, other]) => other === key).map(([, , rest = ""]) => rest);
    if (rests.includes("(")) return `${key}: ${VALUES.function[0]}`;
    return `${key}: ${rests.some(Boolean) ? objectWith(rests.filter(Boolean)) : 1}`;
  });
  return `{ ${properties.join(", ")} }`;
}

/** Values to try for `name` in `code`, the most likely first. */
export function guessesFor(name: string, code: string): string[] {
  const marked = marking(name, code);
  const clue = CLUES.find(([pattern]) => pattern.test(marked));
  if (clue) return clue[1];
  const chains = [...marked.matchAll(/§((?:\??\.[\w$]+)+\(?)/g)].map(([, chain = ""]) => chain);
  return chains.length > 0 ? [objectWith(chains), ...ANYTHING] : ANYTHING;
}
