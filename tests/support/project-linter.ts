import { openTool } from "../../src/hunt/open.js";
import type { Report } from "../../src/linter/project.js";
import { chooseRules } from "../../src/linter/rules.js";
import { projectWith } from "./projects.js";
import { host } from "./subjects.js";

/** A linter on a project with these files, with the project's own rules or with those named. */
export async function linterOn(tool: string, files: Record<string, string>, rules?: string[], toolFile?: string[]) {
  const { linter, sandbox, runner } = await openTool({ tool, toolFile }, host);
  const root = projectWith(files);
  const project = { path: root, snapshot: projectWith(files), shared: [] };
  const image = await sandbox.prepare({ mounts: [...linter.mounts, ...runner.installation.mounts], project });
  const scope = rules
    ? { kind: "named" as const, rules: chooseRules(await linter.rules(), rules) }
    : { kind: "project" as const, rules: [] };
  return linter.inProject({ image, root, folder: ".", env: {} }, scope);
}

/** The text after the edits of these reports, which must not overlap. */
export const withEdits = (text: string, reports: Report[]): string =>
  reports
    .flatMap(({ edits = [] }) => edits)
    .sort((a, b) => a.start - b.start || a.end - b.end)
    .reduceRight((result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end), text);
