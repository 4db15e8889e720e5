import { groupBy } from "../core/collections.js";
import type { Program } from "../core/program.js";
import type { Sql } from "./sql.js";

const MAX_PER_RULE = 100;

const bare = ({ text, extension }: Program): Program => ({ text, extension });

/** The programs that a model wrote and a rule fixed. */
export class Seeds {
  constructor(private readonly sql: Sql) {}

  keep(tool: string, rule: string, programs: Program[]): void {
    for (const program of programs)
      this.sql.write("INSERT OR IGNORE INTO seeds VALUES (:tool, :rule, :body)", {
        tool,
        rule,
        body: JSON.stringify(bare(program)),
      });
  }

  /** The newest of each rule. */
  byRule(tool: string): Map<string, Program[]> {
    const sql = "SELECT json_set(body, '$.rule', rule) AS body FROM seeds WHERE tool = :tool ORDER BY rowid DESC";
    const byRule = groupBy(this.sql.bodies<Program & { rule: string }>(sql, { tool }), ({ rule }) => rule);
    return new Map([...byRule].map(([rule, all]) => [rule, all.slice(0, MAX_PER_RULE).map(bare)]));
  }
}
