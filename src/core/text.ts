/** At most `length` characters, with a mark where some are missing. */
export const clipped = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, "")}…` : text;

/** Labelled parts of a prompt. Empty ones are left out. */
export const sections = (parts: Record<string, string | null | undefined>): string =>
  Object.entries(parts)
    .flatMap(([label, text]) => (text?.trim() ? `<${label}>\n${text.trimEnd()}\n</${label}>` : []))
    .join("\n");

export const isHttpUrl = (text: string): boolean => /^https?:\/\/\S+$/i.test(text) && URL.canParse(text);
