import { groupBy } from "../core/collections.js";
import { type Finding, isIntended, type Versioned } from "../core/finding.js";
import type { Host } from "../core/host.js";
import type { Choice, Site } from "../core/scan.js";
import { withScratch } from "../core/scratch.js";
import { unreadWords } from "../report/scan-words.js";
import { survey } from "./fixes/survey.js";
import { openWorkspace, type ProjectOptions } from "./project/open.js";
import { Repository } from "./project/repository.js";

interface Risk {
  rule: string;
  /** Best first, those of the project's own version of the linter before the others. */
  findings: Finding[];
  sites: Site[];
}

interface RiskReport {
  tool: Versioned;
  choices: Choice[];
  /** How many findings the store has for this linter. With none, no risk can be known. */
  known: number;
  risks: Risk[];
}

/** The enabled rules that fire in a project and have a confirmed finding. It runs no test. */
export const assessRisk = (
  place: string,
  options: ProjectOptions & { subfolder?: string },
  stored: (tool: string) => Promise<Finding[]>,
  host: Host,
): Promise<RiskReport> =>
  withScratch(async (scratch) => {
    const workspace = await openWorkspace(
      await Repository.open(place, options.subfolder, scratch, host),
      options,
      host,
      false,
    );
    const { tool } = workspace.linter;
    const [{ reports, unread }, findings] = await Promise.all([survey(workspace), stored(tool.id)]);
    if (unread.length > 0) host.note(unreadWords(unread));
    const sites = groupBy(reports, ({ rule }) => rule);
    const isOtherVersion = (finding: Finding) => Number(finding.tool.version !== tool.version);
    const relevant = findings
      .filter((finding) => !isIntended(finding) && (finding.labelledSafe || workspace.unsafe))
      .sort((a, b) => isOtherVersion(a) - isOtherVersion(b));
    const risks = [...groupBy(relevant, ({ rule }) => rule)]
      .map(([rule, ofRule]) => ({
        rule,
        findings: ofRule,
        sites: (sites.get(rule) ?? []).map(({ file, line }) => ({ file, line })),
      }))
      .filter((risk) => risk.sites.length > 0);
    return { tool, choices: workspace.choices, known: findings.length, risks };
  });
