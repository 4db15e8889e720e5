import { InvalidArgumentError, type Option } from "commander";

const MAX_SECONDS = 1_000_000;
const MAX_WHOLE_NUMBER = 2 ** 31 - 1;

export function positiveNumber(text: string): number {
  const number = Number(text);
  if (number > 0 && number <= MAX_SECONDS) return number;
  throw new InvalidArgumentError(`It must be a number above 0, and at most ${MAX_SECONDS}.`);
}

export const wholeNumber =
  (least: number) =>
  (text: string): number => {
    const number = Number(text);
    if (/^\d+$/.test(text) && number >= least && number <= MAX_WHOLE_NUMBER) return number;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${MAX_WHOLE_NUMBER}.`);
  };

export const collected = (text: string, earlier: string[] = []): string[] => [...earlier, text];

export function commaList(text: string): string[] {
  const items = text.split(/[\s,]+/).filter(Boolean);
  if (items.length > 0) return items;
  throw new InvalidArgumentError("It must name at least one.");
}

export function amountOfDollars(text: string): number {
  if (/^\$?\d*\.?\d+$/.test(text)) return Number(text.replace("$", ""));
  throw new InvalidArgumentError("It must be an amount in US dollars, such as 0.25.");
}

/** Commander's own choices, in any letter case. */
export function oneOf(choices: readonly string[], option: Option): Option {
  const { parseArg } = option.choices(choices);
  return option.argParser((text, earlier) => parseArg?.(text.toLowerCase(), earlier));
}
