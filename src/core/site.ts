import { shortHash } from "./digest.js";
import type { Hunk, KnownSite } from "./scan.js";

/** Where a hunk is, and a digest of the code that it replaces or else adds, however that is indented. */
export const knownSite = ({ file, line, removed, added }: Hunk): KnownSite => ({
  file,
  line,
  digest: shortHash(...(removed.length > 0 ? removed : added).map((text) => text.trim())),
});
