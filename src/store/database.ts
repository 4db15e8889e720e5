import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import type Libsql from "libsql";
import pRetry from "p-retry";
import { FixhuntError, SetupError } from "../core/errors.js";
import { Database } from "./libsql.js";
import { MIGRATIONS } from "./migrations.js";

export type Connection = Libsql.Database;

const BUSY_TIMEOUT_MS = 30_000;
const RETRY_MS = 20;

/** Opens the database at `path`, creating it or bringing its format up to date. */
export async function connect(path: string): Promise<Connection> {
  let connection: Connection | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    connection = new Database(path);
    connection.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
    // Read first, so that a newer or damaged store is refused before anything is written to it.
    const pending = pendingMigrations(connection, path);
    await useWriteAheadLog(connection);
    if (pending.length > 0) migrate(connection, path);
    return connection;
  } catch (error) {
    connection?.close();
    throw explain(error, path);
  }
}

/** Runs `work` as the only writer, and keeps all of it or none. */
export function exclusively<T>(connection: Connection, work: () => T): T {
  connection.exec("BEGIN IMMEDIATE");
  try {
    const result = work();
    connection.exec("COMMIT");
    return result;
  } finally {
    // SQLite itself rolls back on a full disk. libsql's `transaction` then fails to, which hides the cause.
    if (connection.inTransaction) connection.exec("ROLLBACK");
  }
}

function pendingMigrations(connection: Connection, path: string): readonly string[] {
  const [{ user_version: format }] = connection.pragma("user_version") as [{ user_version: number }];
  if (format > MIGRATIONS.length) {
    throw new SetupError(
      `The store ${path} has format ${format}, and this fixhunt reads up to format ${MIGRATIONS.length}. ` +
        "Upgrade fixhunt, or set FIXHUNT_HOME to another folder.",
    );
  }
  return MIGRATIONS.slice(format);
}

function migrate(connection: Connection, path: string): void {
  exclusively(connection, () => {
    // Asked again under the lock: another run may have got here first.
    for (const migration of pendingMigrations(connection, path)) connection.exec(migration);
    connection.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
  });
}

/** SQLite ignores the busy timeout for this one statement, and runs that start together do collide on it. */
const useWriteAheadLog = (connection: Connection) =>
  pRetry(() => connection.exec("PRAGMA journal_mode = WAL"), {
    shouldRetry: (error) => codeOf(error).startsWith("SQLITE_BUSY"),
    forever: true,
    maxRetryTime: BUSY_TIMEOUT_MS,
    minTimeout: RETRY_MS,
    factor: 1,
  });

const codeOf = (error: unknown): string => String((error as { code?: unknown }).code);

/** Turns a failure of the database or the disk into advice. */
export function explain(error: unknown, path: string): FixhuntError {
  if (error instanceof FixhuntError) return error;
  const cause = (error as Error).message;
  const advice = (text: string) => new SetupError(text, { cause: error });
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error)) || error instanceof SyntaxError) {
    return advice(
      `The store ${path} is damaged (${cause}). Nothing was deleted, and the sheets beside it can still be read. ` +
        "Move it aside to start a new one, or set FIXHUNT_HOME to another folder.",
    );
  }
  if (codeOf(error).startsWith("SQLITE_BUSY")) {
    return advice(`Another program keeps the store ${path} locked. Close it, or set FIXHUNT_HOME to another folder.`);
  }
  return advice(
    `Cannot use the store ${path} (${cause}). Nothing stored is lost. Set FIXHUNT_HOME to a writable folder, or free some space on its disk.`,
  );
}
