import { unique } from "../../core/collections.js";
import type { Program } from "../../core/program.js";
import type { Bundle } from "../batch.js";
import { headersUsedBy, INCLUDE, includeLines, includesOf, standardNamesIn } from "./headers.js";
import { isolated, unitOf } from "./unit.js";

/** The empty declarations stop a fix that takes the comments and blank lines beside its code. */
const [OPEN, CLOSE] = ["static_assert(true); //<<<\n", "\nstatic_assert(true); //>>>"];
const HOISTED = "//hoisted ";

/** C headers stay where they are as well, which their guards make harmless, for the checks that replace them. */
const hideIncludes = (text: string) =>
  text.replace(INCLUDE, (line, header: string) => (header.endsWith(".h") ? line : HOISTED + line));

/** Gives a fixed program those of the includes that the linter added which its own fix called for. */
function withAddedIncludes(original: string, fixed: string, added: string[]): string {
  const [known, present] = [standardNamesIn(original), includesOf(fixed)];
  const introduced = standardNamesIn(fixed).filter((name) => !known.includes(name));
  if (introduced.length === 0) return fixed;
  const homes = headersUsedBy(introduced.join(" "));
  const wanted = added.some((header) => homes.includes(header)) ? added.filter((it) => homes.includes(it)) : added;
  return includeLines(wanted.filter((header) => !present.includes(header))) + fixed;
}

/** One file for a linter, so that it reads the system headers once for all programs. */
export function bundle(programs: Program[]): Bundle {
  const headers = unique(programs.flatMap(({ text }) => includesOf(text))).sort();
  // Spelled so that the linter does not know them, and still adds the include that a fix needs.
  const head = includeLines(headers.map((header) => `./${header}`));
  const sections = programs.map(({ text }, index) => isolated(OPEN + hideIncludes(text) + CLOSE, index));
  const split = (fixed: string) => {
    const [top = "", ...parts] = fixed.split(OPEN);
    if (parts.length !== programs.length || !parts.every((part) => part.includes(CLOSE))) return null;
    const added = includesOf(top).filter((header) => !header.startsWith("./"));
    return parts.map((part, index) => {
      const text = part.slice(0, part.indexOf(CLOSE)).replaceAll(HOISTED, "");
      // A real `main` is never renamed or given internal linkage.
      return withAddedIncludes(
        programs[index]?.text ?? "",
        text.replace(/^(?:static )?int main\(/im, "int main("),
        added,
      );
    });
  };
  return { ...unitOf(head, sections), split };
}
