import { marking } from "../completion.js";

/** Ordinary values for a name that a fragment uses but never defines. */
const VALUES = {
  number: ["3", "2.5"],
  text: ['"ab"'],
  list: ["[3, 1, 2]", '["a", "b"]', "[(1, 2), (3, 4)]"],
  dict: ['{"a": 1, "b": 2}'],
  set: ["{1, 2}"],
  flag: ["True", "False"],
  function: ["lambda *args, **options: len(args)"],
  class: ['type("Base", (), {})'],
  error: ["ValueError"],
  context: ["contextlib.nullcontext"],
  file: ['io.StringIO("a\\nb\\n")'],
  logger: ["logging.getLogger()"],
};

const ANYTHING = [...VALUES.number, ...VALUES.text, ...VALUES.list, ...VALUES.dict, ...VALUES.flag, ...VALUES.set];

/** What the code around a name, written `§`, says about its value. The first clue that fits decides. */
const CLUES: [RegExp, string[]][] = [
  [/(except \(?|raise )§|§Error/, VALUES.error],
  [/class \w+\([^)]*§/, VALUES.class],
  [/with §\(/, VALUES.context],
  [/@§/, ["lambda wrapped: wrapped"]],
  [/§\(/, [...VALUES.function, "lambda *args: [1, 2]", "str"]],
  [/§\.(items|keys|values|get|setdefault|popitem)\b|\*\*§|§\[["']/, VALUES.dict],
  [/§\.(append|extend|sort|reverse|insert)\b/, VALUES.list],
  [/§\.(add|discard|union)\b/, VALUES.set],
  [/§\.(read|write)(lines?)?\b/, VALUES.file],
  [/§\.(debug|info|warn|warning|error|exception|log)\b/, VALUES.logger],
  [/§\.([lr]?(strip|split)|(starts|ends)with|lower|upper|replace|format|join|encode)\b/, VALUES.text],
  [
    /\bin §|§\[|\*§|(len|sum|sorted|list|set|enumerate|zip|reversed)\(§/,
    [...VALUES.list, ...VALUES.dict, ...VALUES.text],
  ],
  [/(if|while|not) §[:\s]/, [...VALUES.flag, ...ANYTHING]],
];

/** Values to try for `name` in `code`, the most likely first. */
export function guessesFor(name: string, code: string): string[] {
  const marked = marking(name, code);
  const clue = CLUES.find(([pattern]) => pattern.test(marked));
  if (clue) return clue[1];
  const attributes = new Set(
    [...marked.matchAll(/§\.(\w+)(\()?/g)].map(([, field, call]) => `${field}=${call ? "print" : 1}`),
  );
  if (attributes.size > 0) return [`types.SimpleNamespace(${[...attributes].join(", ")})`, ...ANYTHING];
  return /^[A-Z][a-z]/.test(name) ? ["int", ...VALUES.class] : ANYTHING;
}
