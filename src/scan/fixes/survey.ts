import { groupBy, unique } from "../../core/collections.js";
import { orSetupError, SetupError } from "../../core/errors.js";
import type { Skipped, Unread } from "../../core/scan.js";
import type { Report } from "../../linter/project.js";
import { setupError } from "../../linter/results.js";
import type { Rule } from "../../linter/rules.js";
import { firstClue } from "../project/detect.js";
import type { Workspace } from "../project/open.js";

/** What the linter offers to fix in a project as it is. */
export interface Survey {
  /** In the files that may be fixed, for the rules that were asked for. */
  reports: Report[];
  /** The same for rules that the project enables and that were not asked for. */
  unasked: Report[];
  /** In the files that are left alone. */
  elsewhere: Report[];
  unread: Unread[];
  ruleNamed: (id: string) => Rule;
}

export async function survey({
  linter,
  projectLinter,
  repository,
  scope,
  sources,
  tests,
  unsafe,
}: Workspace): Promise<Survey> {
  const [catalogue, linted] = await Promise.all([
    linter.rules(),
    projectLinter.lint({ unsafe, texts: sources, wholeFolder: true }),
  ]);
  const known = new Map(catalogue.map((rule) => [rule.id, rule]));
  // A project may load plugins that the catalogue does not know.
  const ruleNamed = (id: string) => known.get(id) ?? ({ id, fixable: true } as Rule);
  const named = new Set(scope.rules.map(({ id }) => id));
  const isAsked = ({ rule }: Report) => scope.kind !== "named" || named.has(rule);
  const fixable = linted.reports.filter((report) => report.fixable && ruleNamed(report.rule).fixable);
  const inProject = new Set(repository.scanned());
  const reports = fixable.filter((report) => sources.has(report.file) && isAsked(report));
  // A test may be there to be unreadable, as a sample of bad code.
  const unread = linted.unread.filter(({ file }) => sources.has(file) && !tests.has(file));
  const [first] = unread;
  // A linter that cannot read the code must not pass for one that has nothing to fix.
  if (first && reports.length === 0) {
    const cause = `it cannot read ${first.file}. Mend that file or the linter's config, or name it under "exclude" in fixhunt.yaml. ${first.error}`;
    throw setupError(linter.spec, "lint the project", cause);
  }
  return {
    reports,
    unasked: fixable.filter((report) => sources.has(report.file) && !isAsked(report)),
    elsewhere: fixable.filter((report) => !sources.has(report.file) && inProject.has(report.file) && isAsked(report)),
    unread,
    ruleNamed,
  };
}

async function filesLeftAlone(
  { projectLinter, passedOver, unsafe }: Workspace,
  { elsewhere, ruleNamed }: Survey,
): Promise<Skipped[]> {
  const byFile = groupBy(elsewhere, ({ file }) => file);
  if (byFile.size === 0) return [];
  // Some linters say what they can fix only by fixing it. Where that fails, any of the files may have a fix.
  const rules = unique(elsewhere.map(({ rule }) => rule)).map(ruleNamed);
  const fixed = await orSetupError(projectLinter.fix(rules, unsafe, [...byFile.keys()]));
  return [...byFile]
    .filter(([file]) => fixed instanceof SetupError || fixed.written.has(file))
    .map(([file]) => ({ file, reason: passedOver.get(file) ?? "a kind of file that a scan cannot test" }));
}

/** Where a config turns unsafe fixes on, the owner's `--fix` does more than a scan without --unsafe. */
async function filesWithUnsafeFixes(workspace: Workspace, { reports, unasked }: Survey): Promise<Skipped[]> {
  const { linter, projectLinter, repository, scope, sources, unsafe } = workspace;
  if (unsafe || scope.kind !== "project" || !firstClue(repository, linter.spec.project?.unsafeClues)) return [];
  const keyOf = ({ file, line, rule }: Report) => `${file}:${line} ${rule}`;
  const safe = new Set([...reports, ...unasked].map(keyOf));
  const all = await projectLinter.lint({ unsafe: true, texts: sources });
  const files = unique(all.reports.filter((it) => it.fixable && !safe.has(keyOf(it))).map(({ file }) => file));
  return files.map((file) => ({ file, reason: "unsafe fixes, which its config turns on and --unsafe would test" }));
}

/** The files in which the linter would change something that a scan leaves alone. */
export const skippedFiles = async (workspace: Workspace, found: Survey): Promise<Skipped[]> =>
  (await Promise.all([filesLeftAlone(workspace, found), filesWithUnsafeFixes(workspace, found)])).flat();
