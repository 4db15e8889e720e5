import { unique } from "../core/collections.js";
import { createRandom } from "../core/random.js";
import type { Tree } from "./tree.js";

const BINDINGS_TRIED = 12;
const GUESSES_IN_ORDER = 3;

/** One way to complete a fragment. */
interface Attempt {
  valueFor(name: string): string;
  /** Whether to make the fragment's own statements print. */
  observe: boolean;
  /** Whether to add lines that use what the fragment defines. */
  call: boolean;
}

/** The names that a fragment uses but never binds. */
export function freeNames(tree: Tree, builtins: Set<string>): string[] {
  const bound = new Set(tree.find("binding").map((node) => node.text));
  const used = unique(tree.find("variable").map((node) => node.text));
  return used.filter((name) => !bound.has(name) && !builtins.has(name));
}

/** The code with `§` for each use of a name, so that one pattern can look for a clue about any name. */
export const marking = (name: string, code: string): string =>
  code.replace(new RegExp(`(?<![\\w$]|[^.]\\.)${name.replaceAll("$", "\\$")}(?![\\w$])`, "g"), "§");

export const asLines = (lines: string[]): string => lines.map((line) => `${line}\n`).join("");

/** The completions that `write` makes from guessed values, those that show the most first. */
export function completions(guessesFor: (name: string) => string[], write: (attempt: Attempt) => string): string[] {
  const random = createRandom(0);
  const attempts = (observe: boolean, call: boolean, count: number) =>
    Array.from({ length: count }, (_, number) => {
      // The first attempts take each name's guesses in order; later ones mix them.
      const valueFor = (name: string) => {
        const guesses = guessesFor(name);
        return (number < GUESSES_IN_ORDER && guesses[number]) || random.pick(guesses);
      };
      return write({ valueFor, observe, call });
    });
  return unique([
    ...attempts(true, true, BINDINGS_TRIED),
    ...attempts(false, true, BINDINGS_TRIED / 2),
    ...attempts(false, false, 2),
  ]);
}
