import { createRequire } from "node:module";
import type Libsql from "libsql";

/**
 * libsql asks for a whole diagnostic report to learn which libc this is, which takes a third as long as starting Node.
 * Given none, it finds that out from the executable.
 */
function load(): typeof Libsql {
  const { report } = process;
  const { getReport } = report;
  report.getReport = (() => ({})) as typeof getReport;
  try {
    return createRequire(import.meta.filename)("libsql");
  } finally {
    report.getReport = getReport;
  }
}

export const Database = load();
