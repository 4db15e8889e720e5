import { extname } from "node:path";

/** One self-contained source file. */
export interface Program {
  text: string;
  /** Without the dot. Linters and interpreters treat a file by it. */
  extension: string;
  /** The rule's options for this program, as its linter spells them. */
  options?: string;
}

export const MAX_PROGRAM_BYTES = 2 ** 20;

/** Every plain run uses this one name, so a program that prints its own path shows no difference. */
export const fileNameOf = ({ extension }: Program): string => `main.${extension}`;

export const extensionOf = (path: string): string => extname(path).slice(1).toLowerCase();
