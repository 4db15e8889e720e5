import type { Links } from "./links.js";

/** What a viewer can do on a server. */
export interface Abilities {
  needsCode: boolean;
  isSignedIn: boolean;
  readOnly: string | null;
  projects: string[];
  repoHosts: string[];
  isRemote: boolean;
}

/** What every page knows about where it is shown. */
export interface Frame {
  links: Links;
  /** Null in a static site. */
  session: Abilities | null;
}

export const canStartJobs = (session: Abilities | null): boolean =>
  session !== null && !session.needsCode && session.readOnly === null;
