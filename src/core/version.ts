import type { Versioned } from "./finding.js";

export const byVersion = (a: string, b: string): number => a.localeCompare(b, "en", { numeric: true });

export const atLeast = (version: string, minimum: string): boolean => byVersion(version, minimum) >= 0;

/** `id@version`, as `--tool` takes it. */
export const releaseName = ({ id, version }: Versioned): string => `${id}@${version}`;

/** Reads `id` or `id@version`, in any letter case. */
export function readToolName(name: string): { id: string; version?: string } {
  const [id = "", version] = name.toLowerCase().split("@");
  return { id, version };
}
