/** What long work needs from whoever started it. */
export interface Host {
  /** Aborting kills the work's sandboxes. */
  signal: AbortSignal;
  /** Tells the user about something slow or skipped. */
  note: (text: string) => void;
}
