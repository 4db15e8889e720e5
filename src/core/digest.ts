import { hash } from "node:crypto";

export const sha256 = (data: string | Uint8Array): string => hash("sha256", data);

/** Names a cache's entry by all that went into it. */
export const digestOf = (inputs: unknown[]): string => sha256(JSON.stringify(inputs));

/** Short enough to type. Stored ids are made of it. */
export const shortHash = (...parts: string[]): string => sha256(parts.join("\n")).slice(0, 10);
