import type { Links } from "./links.js";

/** What a viewer can do on this server. */
export interface Session {
  /** Whether starting a job or changing a status first needs an access code. */
  needsCode: boolean;
  isSignedIn: boolean;
  /** Why no job can be started, if none can. */
  readOnly: string | null;
  /** The names of the folders that can be scanned. */
  projects: string[];
  repoHosts: string[];
  /** Whether programs run on a paid service. Then a scan may have a set-up step, and own code needs `sendCode`. */
  isRemote: boolean;
}

/** What every page knows about where it is shown. */
export interface Frame {
  links: Links;
  /** Null in a static site. */
  session: Session | null;
}

export const canStartJobs = (session: Session | null): boolean =>
  session !== null && !session.needsCode && session.readOnly === null;
