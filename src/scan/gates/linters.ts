import type { Linter } from "../../linter/linter.js";
import type { Workspace } from "../project/open.js";
import type { Check } from "./gate.js";

/** A linter with only the project's own rules. Some look beyond one file, so it reads all. */
export function linterCheck({ place, sources }: Workspace, linter: Linter): Check {
  const { id } = linter.tool;
  return {
    name: id,
    role: "linter",
    command: linter.spec.project?.command ?? id,
    canFocus: true,
    async problemsIn(changed, focus = [...sources.keys()]) {
      const texts = new Map(focus.map((file) => [file, changed.get(file) ?? sources.get(file) ?? ""]));
      const { reports, unread } = await linter
        .inProject(place, { kind: "project", rules: [] })
        .lint({ unsafe: false, texts, changed });
      return [
        ...reports.map(({ file, line, rule, message, fixable, edits }) => ({
          file,
          line,
          code: rule,
          text: `${file}:${line}: ${rule} ${message}`,
          isFixable: fixable && edits !== undefined,
        })),
        ...unread.map(({ file, error }) => ({ file, line: 0, code: "unread", text: `${file}: ${error}` })),
      ];
    },
  };
}
