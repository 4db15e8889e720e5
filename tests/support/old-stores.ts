import { readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { packagePath } from "../../src/core/paths.js";
import { freshHome } from "../report/scratch.js";

/** Each file is the dump of a store in which a release ran a hunt, a check, a sweep and a scan. */
export const OLD_STORES = packagePath("tests", "data", "stores");

/** Makes one of them the test's store, runs `sql` on it, and returns what it then holds. */
export function restore(name: string, sql = "") {
  const path = join(freshHome(), "fixhunt.db");
  const old = new Database(path);
  old.exec(`PRAGMA foreign_keys = OFF; ${readFileSync(join(OLD_STORES, name), "utf8")} ${sql}`);
  const bodies = (table: string) =>
    old
      .prepare(`SELECT body FROM ${table}`)
      .all()
      .map(({ body }) => JSON.parse(body));
  const [findings, events, breaks, [scan]] = ["findings", "events", "breaks", "scans"].map(bodies);
  old.close();
  return { path, findings, events, breaks, scan };
}
