import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SetupError } from "../core/errors.js";
import type { Finding } from "../core/finding.js";
import { VERSION } from "../core/manifest.js";
import { homeFolder } from "../core/paths.js";
import { type Break, isBreak, type ScanReport } from "../core/scan.js";
import type { Store } from "../store/store.js";
import type { Form } from "./form.js";
import { sheetPath } from "./json.js";
import { renderBreakSheet } from "./scan.js";
import { patchPaths } from "./scan-files.js";
import { fixturesOf, renderSheet } from "./sheet.js";
import { knownSiblings } from "./siblings.js";
import { renderSweepReport, type SweepResult } from "./sweep.js";

/** Writes the sheet of a stored finding or break, with the files beside it. */
export function publishStored(store: Store, id: string): void {
  // Under the store's lock, two runs that found the same cause cannot leave a mixture of their files.
  store.exclusively(() => {
    const found = store.finding(id) ?? store.breaks(id)[0];
    // Advice can be about a finding that came from a file.
    if (!found) return;
    if (isBreak(found)) writeBreak(found);
    else writeWithGroup(store, found);
  });
}

function writeWithGroup(store: Store, finding: Finding): void {
  const isNew = !existsSync(sheetPath(finding));
  writeEvidence(finding, knownSiblings(store, finding));
  if (!isNew) return;
  // The sheets that its siblings have already do not name it yet.
  for (const other of store.findings({ group: finding.group })) {
    if (other.rule !== finding.rule && existsSync(sheetPath(other))) writeEvidence(other, knownSiblings(store, other));
  }
}

/** Writes a finding's sheet, with its fixture files in the same folder. */
export function writeEvidence(finding: Finding, siblings: string[], sheet = sheetPath(finding)): void {
  const markdown = renderSheet(finding, VERSION, siblings);
  const folder = dirname(sheet);
  try {
    for (const [name, text] of Object.entries(fixturesOf(finding))) {
      if (text === undefined) rmSync(join(folder, name), { force: true });
      else writeWhole(join(folder, name), text);
    }
    writeWhole(sheet, markdown);
  } catch (cause) {
    throw new SetupError(
      `Cannot write the sheet ${sheet} (${(cause as Error).message}). The finding is stored: ` +
        `make that folder writable, then run \`fixhunt show ${finding.id}\`.`,
      { cause },
    );
  }
}

/** Saves a finding's report and fixture beside its sheet, and returns their paths. */
export function publishForm(finding: Finding, markdown: string, { file, text }: Form["fixture"]) {
  const folder = dirname(sheetPath(finding));
  const paths = { report: join(folder, "report.md"), fixture: join(folder, file) };
  try {
    writeWhole(paths.fixture, text);
    writeWhole(paths.report, markdown);
  } catch (cause) {
    throw new SetupError(`Cannot write the report in ${folder} (${(cause as Error).message}).`, { cause });
  }
  return paths;
}

/** Writes a sweep's report, and returns its path. */
export function publishSweepReport(result: SweepResult, key: string): string {
  const folder = join(homeFolder(), "sweeps");
  const path = join(folder, `${result.tool.id}-${key}.md`);
  writeWhole(path, renderSweepReport(result, folder));
  return path;
}

function writeBreak(broken: Break): void {
  writeWhole(join(dirname(sheetPath(broken)), "break.patch"), broken.patch);
  writeWhole(sheetPath(broken), renderBreakSheet(broken));
}

export function publishPatches(report: ScanReport): void {
  const paths = patchPaths(report);
  for (const name of ["verified", "unverified"] as const)
    if (paths[name]) writeWhole(paths[name], report.patches[name] ?? "");
}

/**
 * A process that is killed here leaves the old file or the new one, never half. The draft's name is fixed, unlike
 * write-file-atomic's, so that the next write clears it from a folder that people read.
 */
function writeWhole(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(`${path}.part`, text);
    renameSync(`${path}.part`, path);
  } finally {
    rmSync(`${path}.part`, { force: true });
  }
}
