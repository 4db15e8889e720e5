import { existsSync } from "node:fs";
import { join } from "node:path";
import { orSetupError, SetupError } from "../../core/errors.js";
import type { Host } from "../../core/host.js";
import type { GateReport } from "../../core/scan.js";
import { fill } from "../../core/template.js";
import { withBuild } from "../../hunt/open.js";
import type { ProjectSpec } from "../../language/project.js";
import type { Linter } from "../../linter/linter.js";
import { loadSpecs } from "../../linter/specs.js";
import type { Workbench } from "../../oracle/subject.js";
import { shellWord } from "../../report/shell.js";
import type { Project } from "../../sandbox/sandbox.js";
import { installTool } from "../../toolchain/install.js";
import { detectVersion, isConfigured } from "../project/detect.js";
import type { Repository } from "../project/repository.js";
import { foldersOf, pinnedVersion } from "./usage.js";

/** What the gates run, beside the project's own packages. */
export interface GateTools {
  /** The linters that the project has set up. */
  ownLinters: Linter[];
  /** For each checker and formatter that the project uses and has not installed, the command that runs our copy. */
  spares: Map<string, string>;
  /** Linters that the project has set up, and that cannot be had. */
  missing: GateReport[];
}

export async function openGateTools(
  workbench: Workbench,
  repository: Repository,
  spec: ProjectSpec,
  { snapshot, shared }: Project,
  host: Host,
): Promise<GateTools & { mounts: string[] }> {
  const { linter, language, runner } = workbench;
  const tools: GateTools = { ownLinters: [], spares: new Map(), missing: [] };
  if (!linter.spec.extends && isConfigured(repository, linter.spec)) tools.ownLinters.push(linter);
  const others = loadSpecs([]).filter((it) => it.language === language.id && !it.extends && it.id !== linter.spec.id);
  for (const other of others.filter((it) => isConfigured(repository, it))) {
    const version = detectVersion(repository, other)?.version ?? other.version;
    const opened = await orSetupError(withBuild(workbench, other, { version }, host));
    if (opened instanceof SetupError)
      tools.missing.push({ name: other.id, role: "linter", command: other.id, error: opened.message });
    else tools.ownLinters.push(opened.linter);
  }
  const mounts = tools.ownLinters.filter((it) => it !== linter).flatMap((it) => it.mounts);
  const isInstalled = (folders: string[], program: string) =>
    [...folders, repository.folder, "."]
      .flatMap((folder) => spec.path.map((bin) => join(folder, bin, program)))
      .some((path) =>
        existsSync(join(shared.some((it) => path.startsWith(`${it}/`)) ? repository.root : snapshot, path)),
      );
  for (const tool of [...(spec.checkers ?? []), ...(spec.formatters ?? [])]) {
    const { program, spare } = tool;
    const folders = foldersOf(repository, tool);
    if (!spare || folders.length === 0 || isInstalled(folders, program)) continue;
    const version = pinnedVersion(repository, spare.install.routes[0]?.package ?? program) ?? spare.version;
    const installed = await orSetupError(
      installTool({ id: program, version }, spare.install, host.note, runner.platform),
    );
    // The gate will then say that it could not run.
    if (installed instanceof SetupError) {
      host.note(installed.message);
      continue;
    }
    tools.spares.set(program, fill(spare.command, { folder: shellWord(installed.mounts[0] ?? "") }));
    mounts.push(...installed.mounts);
  }
  return { ...tools, mounts };
}
