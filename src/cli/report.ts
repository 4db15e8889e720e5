import { SetupError } from "../core/errors.js";
import { isBreak } from "../core/scan.js";
import { withStore } from "../jobs/store.js";
import { loadSpecs, specFor } from "../linter/specs.js";
import { publishForm, publishStored } from "../report/evidence.js";
import { formOf, renderForm } from "../report/form.js";
import { jsonDocument } from "../report/json.js";
import { knownSiblings } from "../report/siblings.js";
import { note } from "./progress.js";
import { storedWithId } from "./stored.js";

/** `fixhunt report <id>`: prints a finding in its project's own form, and saves that beside its sheet. */
export const report = (id: string, { json, toolFile = [] }: { json?: boolean; toolFile?: string[] }): Promise<number> =>
  withStore((store) => {
    const finding = storedWithId(store, id);
    if (isBreak(finding))
      throw new SetupError(
        `${finding.id} is a scan's break, and a report needs a program that stands alone. ` +
          `Run \`fixhunt hunt ${finding.rules[0]}\`, or \`fixhunt check\` on a small copy of the code.`,
      );
    const spec = loadSpecs(toolFile).find(({ id }) => id === finding.tool.id);
    if (!spec) note(`No spec has the id ${finding.tool.id}, so this is the general form. --tool-file adds one.`);
    const form = formOf(finding, spec && specFor(spec, finding.tool.version), knownSiblings(store, finding));
    const markdown = renderForm(finding, form);
    publishStored(store, finding.id);
    const saved = publishForm(finding, markdown, form.fixture);
    const { source, advisory } = finding;
    process.stdout.write(json ? jsonDocument({ id: finding.id, ...form, source, advisory, saved }) : markdown);
    if (!json) note(`Saved ${saved.report} and ${saved.fixture}`);
    return 0;
  });
