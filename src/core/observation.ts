/** What one run of a program did. Verdicts are pure functions of these. */
export interface Observation {
  stdout: string;
  /** The exit status, 128 + n for signal n, or "hang" where it ran out of time. */
  status: number | "hang";
  /** The type of the uncaught error, such as "TypeError". */
  error: string | null;
  /** The files that it wrote, by relative path. Each byte is one character (latin1), so nothing is lost. */
  files: Record<string, string>;
  /** Shown to people and never compared: it holds line numbers and warnings, which any fix moves. */
  stderr: string;
}
