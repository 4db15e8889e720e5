import { orSetupError, SetupError } from "../../core/errors.js";
import type { GateReport } from "../../core/scan.js";
import { type Fix, withFixes } from "../fixes/whole.js";
import type { Scanner } from "../scanner.js";
import { checkerChecks } from "./checkers.js";
import { type Format, openFormatter } from "./formatter.js";
import { Gate } from "./gate.js";
import { linterCheck } from "./linters.js";
import { loadingCheck } from "./loading.js";

/** The project's checks other than its tests. */
export interface Gates {
  /** Those that work, the quickest kind first. */
  working: Gate[];
  /** All of them, and the formatters. */
  reports: GateReport[];
  format: Format;
  /** Whether a module imports alone with all the fixes. */
  loadsAlone(file: string): boolean;
}

/** Finds the gates, and runs each once with all the fixes. */
export async function openGates(scanner: Scanner, fixes: Fix[]): Promise<Gates> {
  const { workspace } = scanner;
  const { sources, ownLinters, linter, scope, missing } = workspace;
  const unformatted = withFixes(sources, fixes);
  const files = [...unformatted.keys()];
  const formatter = await openFormatter(workspace, files);
  const fixed = await formatter.format(unformatted);
  const loading = await loadingCheck(scanner, unformatted);
  // With no config and no --rules, the linter's defaults are what the owner runs.
  const linters = ownLinters.length === 0 && scope.kind === "project" ? [linter] : ownLinters;
  const checks = [
    ...linters.map((it) => linterCheck(workspace, it)),
    ...(loading ? [loading] : []),
    ...checkerChecks(workspace, files),
  ];
  const tried = await Promise.all(
    checks.map(async (check) => {
      const gate = new Gate(check, sources);
      const result = await orSetupError(gate.newProblems(fixed));
      const { name, role, command } = check;
      return { gate, report: { name, role, command, ...(result instanceof SetupError && { error: result.message }) } };
    }),
  );
  return {
    working: tried.filter(({ report }) => !report.error).map(({ gate }) => gate),
    reports: [...tried.map(({ report }) => report), ...missing, ...formatter.reports],
    format: formatter.format,
    loadsAlone: (file) => loading?.loaded.has(file) ?? false,
  };
}
