import { statSync } from "node:fs";
import { globSync } from "tinyglobby";
import type { LinterSpec } from "./spec.js";

/** What the sandbox is shown of a spec's checkout. Hidden files, where secrets are kept, are left out. */
export const checkoutMounts = ({ checkout }: LinterSpec): string[] =>
  checkout
    ? globSync("*", { cwd: checkout, absolute: true, onlyFiles: false, expandDirectories: false }).map((path) =>
        path.replace(/\/$/, ""),
      )
    : [];

/** When its sources last changed, or 0 without a checkout. */
export const checkoutChangedAt = ({ checkout }: LinterSpec): number =>
  (checkout ? globSync("**", { cwd: checkout, absolute: true, ignore: ["**/node_modules"] }) : []).reduce(
    (latest, file) => Math.max(latest, statSync(file).mtimeMs),
    0,
  );
