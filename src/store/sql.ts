import type Database from "libsql";
import { type Connection, exclusively, explain } from "./database.js";

type Values = Record<string, string | number | null | undefined>;

/** Runs statements, and turns their failures into advice. In a write, `:now` is the time. */
export class Sql {
  private readonly statements = new Map<string, Database.Statement>();

  constructor(
    private readonly connection: Connection,
    private readonly path: string,
  ) {}

  close(): void {
    this.connection.close();
  }

  /** Runs `work` while no other process can write, and keeps all of it or none. */
  exclusively<T>(work: () => T): T {
    return this.connection.inTransaction ? work() : this.explained(() => exclusively(this.connection, work));
  }

  rows<T>(sql: string, values: Values = {}): T[] {
    return this.explained(() => this.prepared(sql).all(values) as T[]);
  }

  /** The JSON in the column `body`. */
  bodies<T>(sql: string, values: Values = {}): T[] {
    return this.explained(() => this.rows<{ body: string }>(sql, values).map(({ body }) => JSON.parse(body) as T));
  }

  /** The same, by the column `key`. */
  bodiesByKey<K, T>(sql: string, values: Values = {}): Map<K, T> {
    const rows = this.rows<{ key: K; body: string }>(sql, values);
    return this.explained(() => new Map(rows.map(({ key, body }) => [key, JSON.parse(body) as T])));
  }

  /** Returns the id of the row that it inserted. */
  write(sql: string, values: Values): number {
    return this.explained(() => Number(this.prepared(sql).run({ ...values, now: Date.now() }).lastInsertRowid));
  }

  private prepared(sql: string): Database.Statement {
    const statement = this.statements.get(sql) ?? this.connection.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private explained<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw explain(error, this.path);
    }
  }
}
