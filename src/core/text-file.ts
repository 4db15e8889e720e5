import { readFileSync, statSync } from "node:fs";
import { SetupError } from "./errors.js";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EACCES: "permission denied",
  ERR_ENCODING_INVALID_ENCODED_DATA: "it is not UTF-8 text; save it as UTF-8",
};

/** Reads a user's UTF-8 file, without its byte-order mark. */
export function readTextFile(path: string, maxBytes: number): string {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error("it is not a file");
    if (stats.size > maxBytes) throw new Error(`it has ${stats.size} bytes, and the limit is ${maxBytes}`);
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new SetupError(`Cannot read ${path}: ${REASONS[code] ?? message}.`);
  }
}

export function readJsonFile(path: string, maxBytes: number): unknown {
  const text = readTextFile(path, maxBytes);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new SetupError(`${path}: not valid JSON: ${(error as Error).message}.`);
  }
}
