import { SetupError, UnjudgedError } from "../core/errors.js";
import type { Host } from "../core/host.js";
import { Language } from "../language/language.js";
import { Runner } from "../language/runner.js";
import { buildNamed, buildOf, candidatesFor, specNamed, type ToolChoice } from "../linter/choice.js";
import { type Build, openLinter } from "../linter/open.js";
import { describeRule, findRule, nearRules, type Rule } from "../linter/rules.js";
import type { LinterSpec } from "../linter/spec.js";
import type { Subject, Workbench } from "../oracle/subject.js";
import { withImageOf } from "../toolchain/guest.js";
import { openSandbox } from "../toolchain/sandboxes/open.js";

export async function openWorkbench(spec: LinterSpec, build: Build, host: Host): Promise<Workbench> {
  const [opened, language] = await Promise.all([openSandbox(host), Language.load(spec.language)]);
  const runner = await Runner.open(language, withImageOf(language.spec.runtime, opened), host);
  return withBuild({ language, runner, sandbox: runner.sandbox }, spec, build, host);
}

/** Another build of a linter, with an interpreter and a sandbox that are ready. */
export async function withBuild(
  { language, runner, sandbox }: Omit<Workbench, "linter">,
  spec: LinterSpec,
  build: Build,
  host: Host,
): Promise<Workbench> {
  const [major = "", minor = ""] = runner.runtime.version.split(".");
  const linter = await openLinter(spec, build, {
    ...host,
    sandbox,
    runtime: { ...runner.installation, command: language.spec.runtime.commands[0] ?? "" },
    variables: { major, minor },
    platform: runner.platform,
  });
  return { linter, language, runner, sandbox };
}

export const subjectOf = (workbench: Workbench, rule: Rule, unsafe: boolean): Subject => ({
  ...workbench,
  rule,
  selection: { rule: rule.id, unsafe, preview: true },
});

export const openRival = (tested: Workbench, { against, toolFile }: ToolChoice & { against: string }, host: Host) =>
  withBuild(tested, specNamed(tested.linter.tool.id, toolFile), buildNamed(tested.linter.tool.id, against), host);

/** Readies the linter that the user named, with its interpreter and sandbox. */
export const openTool = async (choice: ToolChoice & { tool: string }, host: Host): Promise<Workbench> =>
  openWorkbench(specNamed(choice.tool, choice.toolFile), buildOf(choice), host);

/** Finds the rule that the user typed, and readies its linter, interpreter and sandbox. */
export async function openSubject(
  typed: string,
  choice: ToolChoice & { unsafe?: boolean },
  host: Host,
): Promise<Subject> {
  const build = buildOf(choice);
  const misses: string[] = [];
  for (const spec of candidatesFor(typed, choice)) {
    const workbench = await openWorkbench(spec, build, host);
    const linter = `${spec.id} ${workbench.linter.tool.version}`;
    const rules = await workbench.linter.rules();
    const rule = findRule(rules, typed);
    if (rule?.removed)
      throw new SetupError(`${describeRule(rule)} is removed from ${linter}. Try an older --tool version.`);
    if (rule && !rule.fixable)
      throw new UnjudgedError(`${describeRule(rule)} has no fix in ${linter}, so there is nothing to test.`);
    if (rule) return subjectOf(workbench, rule, choice.unsafe ?? false);
    const near = nearRules(rules, typed).map(describeRule);
    misses.push(`${linter} has no rule "${typed}".${near.length > 0 ? ` Did you mean ${near.join(", ")}?` : ""}`);
  }
  throw new SetupError(misses.join("\n"));
}
