import picomatch from "picomatch";
import { quote } from "shlex";
import { SetupError } from "../../../../core/errors.js";
import { isTameGlob } from "../../../project/sources.js";
import { withPrerequisites } from "./turbo.js";
import { type Job, type Package, workspaceCall } from "./workspaces.js";

/** A call with options of its own, such as --workspaces, is not a plain call. */
const SCRIPT_CALL =
  /(?<=^|&& *|; *)(?:npm|pnpm|yarn) (?:run(?:-script)? )?(?:-s |--silent )?(\w[\w:.-]*)(?: --(?= |$)|(?=$|[ ;&|])(?! +-))/g;
/** One with --require also loads a transpiler, and has to stay. */
const COVERAGE_WRAPPER =
  /(?<![\w/-])(npx )?(nyc|c8)(?![^&|;]* --require\b[^&|;]* (_?mocha|tape) )( [^\s&|;]+)*? (?=(npm|pnpm|yarn|node|tsx|_?mocha|tape|jest|vitest|ava|uvu)(\s|$))/g;
/** Steps of a test script that judge style, types or coverage. A fix may well change what they say. */
const NOT_A_TEST =
  /^(npx )?(eslint|xo|standard|prettier|biome|oxlint|tsd|knip|tsc\b.* --noEmit|npm audit|(nyc|c8) (report|check-coverage)|(npm|pnpm|yarn) (run )?(-s |--silent )?\S*(lint|format)\S*)(\s|$)/;
/** Steps of a `pre` script without which the tests would load a stale build. */
const BUILD =
  /^(npx )?(tsc|tsup|tsdown|unbuild|babel|rollup|esbuild|(npm|pnpm|yarn|lerna|turbo|run-[sp]) (\S+ )*(build|compile)\S*)(\s|$)/;
/** The sandbox may lack these package managers, and has their programs on PATH. */
const LAUNCHER = /^(pnpm|yarn) (exec |(run )?(?=(vitest|jest|mocha|tape|ava|uvu|tsx?|tsc)(\s|$)))(?!-)/;
const VARIABLES = /^(cross-env )?(\w+=[^\s'"]* +)+/;
const SCRIPT_LIST = /^(?:run-[sp]|npm-run-all2?) ([\w:.*'" -]+)$/;
/** These change only what is printed, or what runs at the same time. */
const LIST_MANNER = /^(-[cnlps]+|--(silent|print-name|print-label|parallel|serial|sequential|continue-on-error))$/;
const CALLS_PACKAGES = /\b(cd|npm|pnpm|yarn|lerna|turbo|nx) /;
const CHANGES_SHELL = /(^|&& ?|; )(cd|export|source|\.) /;
const MAX_SCRIPT_DEPTH = 5;
/** Scripts are read outside the sandbox, and can call each other without end. */
const MAX = { calls: 5000, scriptLength: 5000, scripts: 1000 };

/** How deep the calls are nested here, and how many have been written out in all. */
interface Trail {
  depth: number;
  calls: { count: number };
}

const newTrail = (): Trail => ({ depth: 0, calls: { count: 0 } });

const joined = (steps: string[]) => steps.filter((step) => step && step !== "true").join(" && ");

function stepText(step: string, owner: Package, trail: Trail): string {
  const variables = VARIABLES.exec(step)?.[0] ?? "";
  const call = step.slice(variables.length);
  const text = expanded(call, owner, trail).replace(LAUNCHER, "");
  // Variables before a line of several commands would reach only the first, and none that the line itself reads.
  return variables && text !== call && /[$|;&(]/.test(text) ? step : variables + text;
}

/** The steps of a package script that build or test. Its `pre` and `post` scripts often lint or need a network. */
function scriptText(name: string, owner: Package, { depth, calls }: Trail): string {
  const { scripts } = owner;
  const isLong = [name, `pre${name}`].some((it) => String(scripts[it]).length > MAX.scriptLength);
  if (isLong || ++calls.count > MAX.calls)
    throw new SetupError(
      `The script "${name}" of ${owner.name} is too long, or calls too many others. Give the runner's own command with --run.`,
    );
  const stepsOf = (script: unknown) =>
    typeof script === "string" ? script.split(/ *&& *|(?<=^[^'"]*) *; +(?!then|do|fi|done|else)/) : [];
  // The usual placeholder is followed by a step that only fails.
  if (String(scripts[name]).includes("no test specified")) return "";
  const steps = [...stepsOf(scripts[`pre${name}`]).filter((step) => BUILD.test(step)), ...stepsOf(scripts[name])];
  return joined(
    steps
      .filter((step) => !NOT_A_TEST.test(step))
      .map((step) => stepText(step.replace(COVERAGE_WRAPPER, ""), owner, { depth: depth + 1, calls })),
  );
}

/** A called script has a shell of its own, so its `cd` must not reach the next. */
function calledText(name: string, owner: Package, trail: Trail): string {
  const text = scriptText(name, owner, trail);
  if (!text || !CHANGES_SHELL.test(String(owner.scripts[name]))) return text;
  return text.startsWith("cd ") ? `(${text})` : `( ${text} )`;
}

const inEach = (jobs: Job[], { calls }: Trail): string =>
  joined(
    jobs.map(({ member, script }) => {
      const text = scriptText(script, member, { depth: 0, calls });
      return text && `(cd ${quote(member.folder)} && ${text})`;
    }),
  );

/** The scripts that a call of npm-run-all names. In its patterns, a colon is what a slash is in a path. */
function listedScripts(step: string, { scripts }: Package): string[] | undefined {
  const words = SCRIPT_LIST.exec(step)?.[1]?.replace(/["']/g, "").split(" ");
  const asPath = (name: string) => name.replaceAll(":", "/");
  const names = Object.keys(scripts);
  const lists = words
    ?.filter((word) => word && !LIST_MANNER.test(word))
    .map((word) => {
      const matches = isTameGlob(word) && names.length <= MAX.scripts && picomatch(asPath(word));
      return matches ? names.filter((name) => matches(asPath(name))) : [];
    });
  return lists?.every(({ length }) => length > 0) ? lists.flat() : undefined;
}

/** Writes out calls of package scripts, so that the runner in them can be given options. */
export function expanded(text: string, owner: Package, trail = newTrail()): string {
  const { depth } = trail;
  const called = workspaceCall(text, owner);
  const jobs = called && text.startsWith("turbo ") ? withPrerequisites(called, owner) : called;
  if (jobs) return inEach(jobs, trail) || "true";
  const listed = depth < MAX_SCRIPT_DEPTH && listedScripts(text, owner);
  if (listed) return joined(listed.map((name) => calledText(name, owner, trail))) || "true";
  return text.replace(SCRIPT_CALL, (whole, typed: string) => {
    const name = typed === "t" ? "test" : typed;
    const isKnown = typeof owner.scripts[name] === "string" && depth < MAX_SCRIPT_DEPTH;
    // Arguments may follow a call that is not the whole step.
    const write = whole === text && depth > 0 ? calledText : scriptText;
    return isKnown ? write(name, owner, trail) || "true" : whole;
  });
}

/** What a package's test script runs, with those of its workspace unless it stands for them. Empty if there is none. */
export function testScript(root: Package): string {
  const trail = newTrail();
  const own = scriptText("test", root, trail);
  if (own && (!root.isLibrary || CALLS_PACKAGES.test(own))) return own;
  return joined([
    inEach(
      root.members.map((member) => ({ member, script: "test" })),
      trail,
    ),
    own,
  ]);
}
