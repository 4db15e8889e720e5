import { join, resolve } from "node:path";
import envPaths from "env-paths";

const userFolders = () => envPaths("fixhunt", { suffix: "" });

/** Holds the store and the evidence sheets. */
export const homeFolder = (): string => resolve(process.env.FIXHUNT_HOME || userFolders().data);

/** Holds installed tools; safe to delete. */
export const cacheFolder = (): string => resolve(process.env.FIXHUNT_CACHE || userFolders().cache);

/** This code runs from src/core, from dist/src/core, and bundled in dist. */
const packageRoot = import.meta.dirname.replace(/\/(dist|(dist\/)?src\/core)$/, "");

/** A file that ships with the package, such as `tools/` or `specs/`. */
export const packagePath = (...parts: string[]): string => join(packageRoot, ...parts);
