export const byVersion = (a: string, b: string): number => a.localeCompare(b, "en", { numeric: true });

export const atLeast = (version: string, minimum: string): boolean => byVersion(version, minimum) >= 0;
