import { posix } from "node:path";
import { unique } from "../core/collections.js";
import { sha256 } from "../core/digest.js";
import { bugKey, type Finding, type Rank, type Standing, type Versioned } from "../core/finding.js";
import type { RunSummary } from "../core/run.js";
import type { Break } from "../core/scan.js";
import { type Ending, gapsOf } from "./gaps.js";
import { siblingRules } from "./groups.js";
import { inlineBreak, inlineFinding } from "./inline.js";
import { phrase } from "./markdown.js";
import { obstructed } from "./obstacles.js";
import { breakHeadline } from "./scan-words.js";
import { headline, named } from "./words.js";

const LEVELS: Record<Rank, string> = { likely: "error", contrived: "warning", intended: "note" };
const BASELINE_STATES: Partial<Record<Standing, string>> = { new: "new", still: "unchanged", accepted: "unchanged" };

interface SarifContext extends Ending {
  version: string;
  /** The checked file or the scanned folder, from the root of its repository. */
  place?: string;
}

const location = (path: string, startLine: number, lines: number) => ({
  physicalLocation: {
    artifactLocation: { uri: path.split("/").map(encodeURIComponent).join("/"), uriBaseId: "%SRCROOT%" },
    region: { startLine, endLine: startLine + Math.max(lines, 1) - 1 },
  },
});

/** GitHub reads only `primaryLocationLineHash`. Its upload action makes that from a real file, and warns of any other. */
function fingerprints(cause: string, isInFile: boolean) {
  const hash = sha256(cause).slice(0, 32);
  return { ...(!isInFile && { primaryLocationLineHash: `${hash}:1` }), "fixhuntCause/v1": hash };
}

function comparison({ standing, status }: Pick<Finding, "standing" | "status">) {
  const reasons = [standing === "accepted" && "In the baseline.", status?.state === "dismissed" && "Dismissed."];
  return {
    baselineState: standing && BASELINE_STATES[standing],
    suppressions: reasons.flatMap((justification) => (justification ? [{ kind: "external", justification }] : [])),
  };
}

/** A single brace would be read as part of a placeholder (SARIF 3.11.5). */
const message = (text: string) => ({ text: text.replace(/[{}]/g, "$&$&") });

/** GitHub shows only `text`, so that holds the evidence too. */
const evidence = (title: string, tool: Versioned, body: string) => message(`${title} (${named(tool)}).\n\n${body}`);

function ofFinding(finding: Finding, all: Finding[], file?: string) {
  const { id, group, mechanism, tool, rule, rank, kind, labelledSafe, program, extension, standing, status } = finding;
  // A generated program is in no file, and GitHub refuses a result without one. A reproducer's lines are its own.
  const path = file ?? `fixhunt-findings/${tool.id}/${rule}.${extension}`;
  return {
    ruleId: `${tool.id}/${rule}`,
    level: LEVELS[rank],
    message: evidence(phrase(headline(finding)), tool, inlineFinding(finding, siblingRules(finding, all))),
    locations: [location(path, 1, 1)],
    partialFingerprints: fingerprints(bugKey(finding), file !== undefined),
    ...comparison(finding),
    properties: { id, group, mechanism, rank, kind, labelledSafe, standing, status, program, fixed: finding.fixed },
  };
}

function ofBreak(broken: Break, folder = ".") {
  const { id, tool, rules, hunks, labelledSafe, standing } = broken;
  const places = hunks.map(({ file, line, removed }) => location(posix.join(folder, file), line, removed.length));
  const files = unique(hunks.map(({ file }) => file)).sort();
  return {
    ruleId: `${tool.id}/${broken.leftOut.rule}`,
    level: "error",
    message: evidence(breakHeadline(broken), tool, inlineBreak(broken)),
    locations: places.slice(0, 1),
    relatedLocations: places.slice(1).map((place, index) => ({ id: index + 1, ...place })),
    partialFingerprints: fingerprints(JSON.stringify([tool.id, rules.toSorted(), files]), true),
    ...comparison(broken),
    properties: { id, rules, labelledSafe, standing },
  };
}

function descriptor(id: string, docsUrl?: string | null) {
  const text = `The fix of ${id} changed what a program does, left invalid code, crashed or never settled.`;
  return {
    id,
    shortDescription: { text: `The fix of ${id} goes wrong` },
    fullDescription: { text },
    help: { text: `${text} Each result holds its evidence.` },
    helpUri: docsUrl && URL.canParse(docsUrl) ? new URL(docsUrl).href : undefined,
  };
}

/** A run as SARIF 2.1.0. Fixed findings are left out, because GitHub would open an alert for an `absent` result. */
export function sarifOf(run: RunSummary, context: SarifContext) {
  const { command, exitCode, place, version } = context;
  const results = [
    ...run.findings.map((it) => ofFinding(it, run.findings, place)),
    ...run.breaks.map((it) => ofBreak(it, place)),
  ];
  const docs = new Map(run.findings.map(({ tool, rule, docsUrl }) => [`${tool.id}/${rule}`, docsUrl]));
  const rules = unique(results.map(({ ruleId }) => ruleId)).map((id) => descriptor(id, docs.get(id)));
  const gaps = gapsOf(run, context);
  const unexercised = obstructed(run.outcomes.filter(({ obstacle }) => obstacle !== "failed"));
  const toolExecutionNotifications = [
    ...gaps.map((text) => ({ level: "error", message: message(text) })),
    ...unexercised.map(([why, ids]) => ({ level: "warning", message: message(`${ids.join(", ")}: ${why}`) })),
  ];
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "fixhunt", semanticVersion: version, rules } },
        invocations: [{ executionSuccessful: gaps.length === 0, exitCode, toolExecutionNotifications }],
        results,
        properties: { command, linter: run.started?.tool, against: run.against, seed: run.started?.seed },
      },
    ],
  };
}
