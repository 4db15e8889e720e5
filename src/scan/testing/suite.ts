import { basename, relative } from "node:path";
import type { Files } from "../../changes/hunks.js";
import { filesIn } from "../../changes/patch.js";
import { inFolder, OWN_FOLDER } from "../../linter/project.js";
import type { Workspace } from "../project/open.js";
import { withoutThreshold } from "./runners/agreement.js";
import { errorIn, normalisedLines } from "./runners/output.js";
import type { TestResult, Tests } from "./runners/runner.js";

/** One state of the project: pristine, with files replaced, or with a patch applied by git. */
export interface Trial {
  files?: Files;
  patch?: string;
  /** Run only the tests with these names. */
  names?: string[];
  /** Test files that hold none of those, or the ids of steps to leave out. */
  needlessFiles?: string[];
  /** Tests to leave out, as far as the runner can. */
  without?: TestResult[];
}

export interface SuiteRun {
  /** A coverage threshold does not count: any change in size moves it. */
  status: number | "timeout";
  seconds: number;
  /** Empty where the runner is unknown; `lines` then stand in. */
  tests: Map<string, TestResult>;
  lines: string[];
  /** Set where `tests` do not match the runner's own totals or exit status, and so cannot be relied on. */
  disagreement?: string;
  output: string;
  firstError: string;
  /** Whether it printed an error, and no result. */
  diedSilently: boolean;
  /** Whether the trial changed a file of tests. */
  hasFixedTests: boolean;
  /** The numbers of the probes that ran. */
  hits: Set<number>;
}

const LIMITS = { memoryBytes: 2 ** 33, processes: 1024, diskBytes: 2 ** 30, outputBytes: 2 ** 26 };
const MAX_ERROR_LENGTH = 4000;
/** Linux takes 128 KiB. */
const MAX_ARGUMENT_BYTES = 100_000;
const RESULTS = `${OWN_FOLDER}/results`;
const PATCH = `${OWN_FOLDER}/offered.patch`;
const PATCH_REFUSED = "fixhunt: git apply refused the patch";

/** Runs a project's tests, each time in a fresh view of it. */
export class Suite {
  readonly command: string;
  readonly canSelect: boolean;
  /** Whether the runner is one that reports test by test. */
  readonly expectsTests: boolean;
  /** Where probes leave their marks. */
  readonly hitFolder: string;

  constructor(
    private readonly workspace: Workspace,
    private readonly tests: Tests,
    private readonly signal: AbortSignal,
  ) {
    this.command = tests.text;
    this.canSelect = tests.canSelect;
    this.expectsTests = tests.isKnown;
    this.hitFolder = `${workspace.place.root}/${RESULTS}`;
  }

  /** Whether a command line has room for this choice of tests. */
  fits({ names, needlessFiles, without }: Trial): boolean {
    const { script, env } = this.tests.prepare(`${this.hitFolder}/report`, names, needlessFiles, without);
    return [script, ...Object.values(env)].every((text) => Buffer.byteLength(text) <= MAX_ARGUMENT_BYTES);
  }

  async run({ files, patch, names, needlessFiles, without }: Trial, seconds: number): Promise<SuiteRun> {
    const { sandbox, place } = this.workspace;
    const report = `${this.hitFolder}/report`;
    const { script, env, files: helpers } = this.tests.prepare(report, names, needlessFiles, without);
    const added = Object.entries(helpers).map(([path, text]) => [relative(place.root, path), text] as const);
    const tests = inFolder(place.folder, ["sh", "-c", script]);
    const applying = `GIT_DIR=/nonexistent git apply --whitespace=nowarn ${PATCH} || { echo "${PATCH_REFUSED}" >&2; exit 1; }; exec "$@"`;
    const began = performance.now();
    const result = await sandbox.run(place.image, {
      argv: patch ? ["sh", "-c", applying, "sh", ...tests] : tests,
      files: {
        ...Object.fromEntries([...(files ?? []), ...added]),
        [`${RESULTS}/.keep`]: "",
        ...(patch && { [PATCH]: patch }),
      },
      env: { ...place.env, ...env },
      limits: { ...LIMITS, seconds: Math.ceil(seconds) },
      collect: RESULTS,
      signal: this.signal,
    });
    const [stdout, stderr] = [result.stdout.toString(), result.stderr.toString()];
    if (stderr.includes(PATCH_REFUSED)) throw new Error(stderr);
    const printed = { stdout, stderr };
    const read = (path: string) => result.files.get(`${RESULTS}/${basename(path)}`)?.toString();
    const results = this.tests.parse(printed, report, read);
    const output = this.tests.plainOutput(printed);
    const status = result.truncated ? "timeout" : result.status;
    return {
      status: status === "timeout" ? status : withoutThreshold(status, results, output),
      disagreement: status === "timeout" ? undefined : this.tests.disagreementIn(printed, status, report, read),
      seconds: (performance.now() - began) / 1000,
      tests: new Map(results.map((test) => [test.id, { ...test, error: test.error.slice(0, MAX_ERROR_LENGTH) }])),
      lines: results.length > 0 ? [] : normalisedLines(stdout, stderr),
      output,
      firstError: errorIn(output).slice(0, MAX_ERROR_LENGTH),
      diedSilently: !stdout.trim() && /^(Traceback|\s+at )/m.test(stderr) && !/Assertion/.test(stderr),
      hasFixedTests: [...(files?.keys() ?? filesIn(patch ?? ""))].some((file) => this.workspace.tests.has(file)),
      hits: new Set([...result.files.keys()].map((path) => Number(basename(path)))),
    };
  }
}
