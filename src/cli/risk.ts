import { uniqueBy } from "../core/collections.js";
import { UnjudgedError } from "../core/errors.js";
import { releaseName } from "../core/version.js";
import { withStore } from "../jobs/store.js";
import { coloursFor } from "../report/colours.js";
import { findingJson, jsonDocument } from "../report/json.js";
import { findingLines } from "../report/listing.js";
import { renderChoices } from "../report/scan.js";
import { siteOf, someOf } from "../report/scan-words.js";
import { visible } from "../report/visible.js";
import { count, named } from "../report/words.js";
import type { ProjectOptions } from "../scan/project/open.js";
import { assessRisk } from "../scan/risk.js";
import { bankedFindings } from "../triage/bank.js";
import { interruptible } from "./interrupt.js";

const MAX_SITES = 8;

export const risk = (
  repository: string,
  subfolder: string | undefined,
  options: ProjectOptions & { json?: boolean },
): Promise<number> =>
  interruptible(async (host) => {
    const stored = (tool: string) =>
      withStore((store) => uniqueBy([...store.findings({ tool }), ...bankedFindings({ tool })], ({ id }) => id));
    const { tool, choices, known, risks } = await assessRisk(repository, { ...options, subfolder }, stored, host);
    process.stderr.write(`${renderChoices(choices, coloursFor(process.stderr))}\n`);
    if (known === 0) {
      throw new UnjudgedError(
        `Neither the store nor the bank has a finding for ${tool.id}, so no risk is known. Run \`fixhunt sweep ${releaseName(tool)}\` first.`,
      );
    }
    if (options.json) {
      process.stdout.write(
        jsonDocument({ tool, choices, risks: risks.map((it) => ({ ...it, findings: it.findings.map(findingJson) })) }),
      );
      return 0;
    }
    const colours = coloursFor(process.stdout);
    const entries = risks.map(({ rule, findings, sites }) =>
      [
        `${colours.bold(visible(rule))} fires at ${visible(someOf(sites.map(siteOf), MAX_SITES))}`,
        ...findingLines(findings.slice(0, 3), colours, { withTool: true }).map((line) => `  ${line}`),
      ].join("\n"),
    );
    const summary = `${count(risks.length, "rule")} with a known bug ${risks.length === 1 ? "fires" : "fire"} here, by ${count(known, "known finding")}. \`fixhunt scan\` tests the fixes of ${named(tool)} on this code.`;
    process.stdout.write(`\n${[...entries, summary].join("\n\n")}\n`);
    return 0;
  });
