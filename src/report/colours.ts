import picocolors from "picocolors";

export type Colours = ReturnType<typeof picocolors.createColors>;

/** Decided for each stream. By itself picocolors looks only at stdout, and colours even a pipe when CI is set. */
export function coloursFor(stream: { isTTY?: boolean }): Colours {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const wanted = FORCE_COLOR ? FORCE_COLOR !== "0" : Boolean(stream.isTTY) && TERM !== "dumb";
  return picocolors.createColors(wanted && !NO_COLOR);
}
