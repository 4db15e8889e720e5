import { Links } from "../../../dashboard/links.js";
import type { Finding } from "../../core/finding.js";
import type { Entry, Run } from "../../core/run.js";
import { Timeline } from "../../report/timeline.js";
import type { Store } from "../../store/store.js";
import { Library } from "../library.js";
import { readAssets } from "./assets.js";
import { breakFiles, type Files, findingFiles, patchFiles } from "./downloads.js";
import { Views } from "./views.js";

/** By relative path. Each is made as it is written, so a large store need not fit in memory twice. */
export type SiteFiles = Map<string, () => string | Uint8Array>;

const ALL = 2 ** 31 - 1;
/** Gives each page's and file's place in the folder. */
const PATHS = new Links("", true);

const dataScript = (data: unknown) => `globalThis.fixhuntData = JSON.parse(${JSON.stringify(JSON.stringify(data))});\n`;

/** Notes can name the files of --seeds, and a model's programs can derive from them. */
const impersonal = (entries: Entry[]): Entry[] =>
  entries.flatMap(({ event, ...entry }): Entry | [] => {
    if (event.type === "note") return [];
    if (event.type !== "imagined") return { ...entry, event };
    return { ...entry, event: { ...event, kept: event.kept.map(({ extension }) => ({ extension, text: "" })) } };
  });

/** The dashboard as files. Unless it is private, it has what a signed-out visitor of a hosted server may see. */
export function staticSite(store: Store, isPrivate: boolean): { files: SiteFiles; findings: number; runs: number } {
  const library = new Library(store, !isPrivate);
  const viewer = { owner: null, seesAll: isPrivate };
  const files: SiteFiles = new Map();

  function addPage(path: string, draw: (views: Views) => unknown): void {
    const links = new Links("../".repeat(path.split("/").length - 1) || "./", true);
    files.set(path, () => `${draw(new Views(library, viewer, { links, session: null }))}`);
  }

  function addFiles(downloads: Files, pathOf: (name: string) => string): void {
    for (const [name, make] of downloads) files.set(pathOf(name), make);
  }

  function addFinding(finding: Finding, run?: Run): void {
    addPage(PATHS.finding(finding.id, run?.id), (views) => views.finding(finding, run));
    addFiles(findingFiles(finding, library.relatives(viewer, finding)), (name) =>
      PATHS.findingFile(finding.id, name, run?.id),
    );
  }

  function addRun(run: Run): void {
    const entries = isPrivate ? library.entries(run) : impersonal(library.entries(run));
    // A run under way can turn private while it is read.
    if (!library.run(viewer, run.id)) return;
    const timeline = new Timeline().add(entries);
    const { findings, breaks, report } = timeline.summary;
    addPage(PATHS.run(run.id), (views) => views.run(run, false, timeline));
    files.set(PATHS.runFile(run.id, "entries.js"), () => dataScript(entries));
    for (const { id } of findings) addFinding(library.findingIn(viewer, run, id) as Finding, run);
    for (const broken of breaks) addFiles(breakFiles(broken), (name) => PATHS.breakFile(run.id, broken.id, name));
    addFiles(patchFiles(report), (name) => PATHS.runFile(run.id, name));
  }

  const runs = library.runs(viewer, { limit: ALL });
  const findings = library.findings(viewer, { status: "all" }, ALL).groups.flatMap((group) => group.findings);
  for (const [name, bytes] of readAssets()) files.set(PATHS.asset(name), () => bytes);
  addPage(PATHS.start(), (views) => views.start([]));
  addPage(PATHS.findings(), (views) => views.findings({}));
  addPage(PATHS.runs(), (views) => views.runs(runs, false));
  files.set("findings.js", () => dataScript(findings));
  for (const finding of findings) addFinding(finding);
  for (const run of runs) addRun(run);
  return { files, findings: findings.length, runs: runs.length };
}
