import { type Files, hunksIn, joinTouching, originOf } from "../../changes/hunks.js";
import { groupBy, unique } from "../../core/collections.js";
import { digestOf } from "../../core/digest.js";
import { orSetupError, SetupError } from "../../core/errors.js";
import type { GateReport } from "../../core/scan.js";

/** One complaint of a gate. */
export interface Problem {
  /** From the root. Empty where it is about no one file, or the gate itself failed. */
  file: string;
  /** 0 where it names none. */
  line: number;
  /** What stays the same when the code around it changes. */
  code: string;
  text: string;
  /** Whether the linter would mend it, had its rule been applied. */
  isFixable?: boolean;
}

/** A problem, with the first and last line of the pristine file that its own line comes from. */
export interface Traced extends Problem {
  first: number;
  last: number;
}

/** A way to look for problems in a state of the project. */
export interface Check extends Omit<GateReport, "error"> {
  /** May look only at the files in `focus`. Throws a SetupError where it did not work. */
  problemsIn(changed: Files, focus?: string[]): Promise<Problem[]>;
  /** Whether `focus` saves any time. */
  canFocus?: boolean;
  /** Whether the command checks the one file that is added to it. */
  isForOneFile?: boolean;
}

export const NOT_INSTALLED = "It is not installed.";

const kindOf = ({ file, code }: Problem) => `${file}\n${code}`;

export const isSameProblem = (a: Traced, b: Traced): boolean =>
  kindOf(a) === kindOf(b) && a.first <= b.last && b.first <= a.last;

/** A check that the project must pass no worse than before. */
export class Gate {
  private readonly runs = new Map<string, Promise<Traced[]>>();

  constructor(
    readonly check: Check,
    private readonly sources: Files,
  ) {}

  /** Runs once for each distinct state. */
  problemsIn(changed: Files, focus?: string[]): Promise<Traced[]> {
    const { check, sources } = this;
    const only = check.canFocus ? focus : undefined;
    const differing = new Map([...changed].filter(([file, text]) => text !== sources.get(file)).sort());
    const key = digestOf([[...differing], only]);
    const hunksOf = (file: string) => {
      const text = differing.get(file);
      return text === undefined ? [] : joinTouching(hunksIn(file, sources.get(file) ?? "", text));
    };
    const run =
      this.runs.get(key) ??
      check.problemsIn(differing, only).then((problems) =>
        [...groupBy(problems, ({ file }) => file)].flatMap(([file, ofFile]) => {
          const hunks = hunksOf(file);
          return ofFile.map((problem) => ({ ...problem, ...originOf(problem.line, hunks) }));
        }),
      );
    this.runs.set(key, run);
    return run;
  }

  /** The problems that `changed` has and `base` has not. Throws a SetupError where the gate does not work on `base`. */
  async newProblems(
    changed: Files,
    { base = new Map(), focus }: { base?: Files; focus?: string[] } = {},
  ): Promise<Traced[]> {
    const result = await orSetupError(this.problemsIn(changed, focus));
    const now =
      result instanceof SetupError
        ? [{ file: "", line: 0, first: 0, last: 0, code: "failed", text: result.message }]
        : result;
    // A project that passes its gate is spared the run without fixes.
    if (now.length === 0) return [];
    const files = unique(now.map(({ file }) => file)).sort();
    const earlier = groupBy(await this.problemsIn(base, files.includes("") ? focus : files), kindOf);
    // A fix rewords and moves old problems too. So those on the same lines are paired first, and then the rest by number.
    return [...groupBy(now, kindOf)].flatMap(([kind, alike]) => {
      const unpaired = [...(earlier.get(kind) ?? [])];
      const moved = alike.filter((problem) => {
        const index = unpaired.findIndex((old) => isSameProblem(old, problem));
        return index < 0 || !unpaired.splice(index, 1);
      });
      return moved.slice(unpaired.length);
    });
  }
}
