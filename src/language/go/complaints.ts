import { unique } from "../../core/collections.js";

const ERROR_LINE = /^(?:\.\/)?(\w+)\/main\.go:\d+:\d+: (.*)/gm;
const KIND =
  /^(?:syntax error|undefined|cannot \w+|invalid \w+|declared and not used)|imported(?= .*not used$)|is not \w+|redeclared/;

/** The kinds of compile error in a package's folder, without the names and code that reduction may change. */
export function errorKinds(output: string, folder: string): string {
  const messages = [...output.matchAll(ERROR_LINE)].filter(([, owner]) => owner === folder);
  return unique(messages.map(([, , message = ""]) => KIND.exec(message)?.[0] ?? "other"))
    .sort()
    .join(", ");
}
