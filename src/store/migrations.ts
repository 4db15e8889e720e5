/**
 * A store's format version is the number of these that it has had. Append only: users' stores have run the others.
 * Bodies are the JSON of the core types; a column exists only where something filters or sorts on it.
 */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE runs (
     id INTEGER PRIMARY KEY,
     command TEXT NOT NULL,
     started_at INTEGER NOT NULL,
     finished_at INTEGER
   );
   CREATE TABLE events (
     id INTEGER PRIMARY KEY,
     run_id INTEGER NOT NULL REFERENCES runs (id),
     at INTEGER NOT NULL,
     body TEXT NOT NULL
   );
   CREATE INDEX events_by_run ON events (run_id);
   CREATE TABLE findings (
     id TEXT PRIMARY KEY COLLATE NOCASE,
     tool TEXT NOT NULL COLLATE NOCASE,
     tool_version TEXT NOT NULL,
     rule TEXT NOT NULL COLLATE NOCASE,
     rank TEXT NOT NULL,
     group_id TEXT NOT NULL,
     first_seen INTEGER NOT NULL,
     last_seen INTEGER NOT NULL,
     body TEXT NOT NULL
   );
   CREATE INDEX findings_by_tool ON findings (tool, tool_version);
   CREATE INDEX findings_by_rule ON findings (rule);
   CREATE INDEX findings_by_rank ON findings (rank);
   CREATE INDEX findings_by_group ON findings (group_id);
   CREATE TABLE breaks (
     id TEXT PRIMARY KEY COLLATE NOCASE,
     body TEXT NOT NULL
   );
   CREATE TABLE scans (
     id TEXT PRIMARY KEY,
     repository TEXT NOT NULL,
     fingerprint TEXT NOT NULL,
     finished_at INTEGER NOT NULL,
     body TEXT NOT NULL
   );`,
  `CREATE TABLE calls (
     id INTEGER PRIMARY KEY,
     at INTEGER NOT NULL,
     usd REAL NOT NULL,
     body TEXT NOT NULL
   );
   CREATE INDEX calls_by_time ON calls (at);
   CREATE TABLE seeds (
     tool TEXT NOT NULL,
     rule TEXT NOT NULL,
     body TEXT NOT NULL,
     UNIQUE (tool, rule, body)
   );`,
  `ALTER TABLE runs ADD COLUMN tool TEXT NOT NULL DEFAULT '';
   ALTER TABLE runs ADD COLUMN subject TEXT NOT NULL DEFAULT '';
   ALTER TABLE runs ADD COLUMN is_private INTEGER NOT NULL DEFAULT 0;
   ALTER TABLE runs ADD COLUMN pid INTEGER;
   UPDATE runs SET tool = (body ->> '$.tool.id') || '@' || (body ->> '$.tool.version'), subject = body ->> 'rule'
     FROM events WHERE run_id = runs.id AND body ->> 'type' = 'started';
   UPDATE runs SET is_private = 1 WHERE command IN ('check', 'scan')
     OR id IN (SELECT run_id FROM events WHERE body ->> '$.finding.source' = 'user');
   ALTER TABLE findings ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
   CREATE INDEX findings_by_revision ON findings (revision);
   CREATE TABLE statuses (
     cause TEXT PRIMARY KEY,
     body TEXT NOT NULL
   );
   CREATE TABLE jobs (
     run_id INTEGER PRIMARY KEY REFERENCES runs (id),
     state TEXT NOT NULL,
     task TEXT NOT NULL,
     owner TEXT,
     error TEXT,
     pid INTEGER,
     losses INTEGER NOT NULL DEFAULT 0,
     held_usd REAL NOT NULL DEFAULT 0
   );
   CREATE INDEX jobs_by_state ON jobs (state);`,
  `CREATE TABLE sessions (
     id TEXT PRIMARY KEY,
     owner TEXT NOT NULL,
     ends_at INTEGER NOT NULL
   );`,
  // Findings are known by their bug, which only a parser can tell: see former.ts.
  `ALTER TABLE findings ADD COLUMN successor TEXT COLLATE NOCASE;
   ALTER TABLE findings ADD COLUMN former_group TEXT;
   ALTER TABLE findings ADD COLUMN awaits_polish INTEGER NOT NULL DEFAULT 0;
   CREATE INDEX findings_by_successor ON findings (successor) WHERE successor IS NOT NULL;
   CREATE INDEX findings_by_former_group ON findings (former_group) WHERE former_group IS NOT NULL;
   CREATE INDEX findings_awaiting_polish ON findings (tool) WHERE awaits_polish;
   CREATE TABLE finding_rules (
     rule TEXT NOT NULL COLLATE NOCASE,
     finding_id TEXT NOT NULL COLLATE NOCASE,
     PRIMARY KEY (rule, finding_id)
   );
   ALTER TABLE statuses RENAME TO former_statuses;
   CREATE TABLE statuses (
     bug TEXT PRIMARY KEY,
     body TEXT NOT NULL
   );
   CREATE TABLE chores (name TEXT PRIMARY KEY);
   INSERT INTO chores SELECT 'identify'
     WHERE EXISTS (SELECT 1 FROM findings) OR EXISTS (SELECT 1 FROM events) OR EXISTS (SELECT 1 FROM former_statuses);`,
];
