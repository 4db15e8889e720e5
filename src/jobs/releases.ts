import pLimit from "p-limit";
import type { Advice } from "../core/advice.js";
import { FixhuntError, UnjudgedError } from "../core/errors.js";
import { type Finding, unintended } from "../core/finding.js";
import { CORES } from "../core/machine.js";
import { byVersion } from "../core/version.js";
import { edgeOf, type Probe } from "../hunt/bisect.js";
import { openWorkbench, withBuild } from "../hunt/open.js";
import { hasBug, replay } from "../hunt/replay.js";
import { specNamed, type ToolChoice } from "../linter/choice.js";
import type { Workbench } from "../oracle/subject.js";
import { named } from "../report/words.js";
import { recentNewestVersion, releasesOf } from "../toolchain/releases.js";
import type { Context } from "./services.js";

/** Each costs a dozen sandbox runs. */
const MAX_TRIED_ON_NEWEST = 30;

const advising = ({ id, program }: Finding, advice: Advice) => ({ type: "advised", id, program, advice }) as const;

/** Tells whether the newest release has a run's findings, best first. Not being able to tell never fails the run. */
export async function tryOnNewest(
  tested: Workbench,
  choice: ToolChoice,
  findings: Finding[],
  context: Context,
): Promise<void> {
  const bugs = unintended(findings);
  if (bugs.length === 0 || context.signal.aborted) return;
  const spec = specNamed(tested.linter.tool.id, choice.toolFile);
  context.emit({ type: "stage", stage: "trying the newest release" });
  try {
    const version = await recentNewestVersion(spec.id, spec.install, tested.runner.platform);
    if (!choice.bin && version === tested.linter.tool.version) {
      for (const finding of bugs) context.emit(advising(finding, { newest: { version, hasBug: true } }));
      return;
    }
    const newest = await withBuild(tested, spec, { version }, context);
    if (bugs.length > MAX_TRIED_ON_NEWEST)
      context.note(
        `Only the best ${MAX_TRIED_ON_NEWEST} of ${bugs.length} findings are tried on ${spec.id} ${version}.`,
      );
    await pLimit(CORES).map(bugs.slice(0, MAX_TRIED_ON_NEWEST), async (finding) => {
      const result = hasBug(await replay(newest, finding), finding);
      if (result !== undefined) context.emit(advising(finding, { newest: { version, hasBug: result } }));
    });
  } catch (error) {
    if (context.signal.aborted) return;
    if (!(error instanceof FixhuntError)) throw error;
    context.note(`The newest release was not tried. ${error.message.split("\n")[0]}`);
  }
}

/** Finds the releases that brought and mended a finding's bug, by running its reproducer on them. */
export async function bisect(finding: Finding, { toolFile }: ToolChoice, context: Context) {
  const spec = specNamed(finding.tool.id, toolFile);
  const own = finding.tool.version;
  const start = await openWorkbench(spec, { version: own }, context);
  if (!hasBug(await replay(start, finding), finding))
    throw new UnjudgedError(
      `The release ${named(finding.tool)} does not show ${finding.id}. A local build may have found it.`,
    );
  const releases = await releasesOf(spec.id, spec.install, start.runner.platform);
  const results = new Map<string, boolean | undefined>([[own, true]]);
  const has: Probe = async (version) => {
    let why = "";
    try {
      const result = await replay(await withBuild(start, spec, { version }, { ...context, note() {} }), finding);
      results.set(version, hasBug(result, finding));
      why = result.detail;
    } catch (error) {
      if (!(error instanceof FixhuntError) || context.signal.aborted) throw error;
      why = error.message;
    }
    const result = results.get(version);
    const words =
      result === undefined ? `cannot be tested: ${why.split("\n")[0]}` : result ? "has it" : "does not have it";
    context.note(`${spec.id} ${version} ${words}`);
    return result;
  };
  const [older, newer] = await Promise.all([
    edgeOf([own, ...releases.filter((version) => byVersion(version, own) < 0).reverse()], has),
    edgeOf([own, ...releases.filter((version) => byVersion(version, own) > 0)], has),
  ]);
  const version = releases.at(-1) as string;
  const inNewest = results.get(version);
  const advice = {
    history: { older, newer },
    ...(inNewest !== undefined && { newest: { version, hasBug: inNewest } }),
  };
  context.emit(advising(finding, advice));
  return advice;
}
