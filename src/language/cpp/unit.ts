import { unique } from "../../core/collections.js";
import type { Bundle } from "../batch.js";

export const namespaceOf = (index: number): string => `program_${index}`;

/** A program that prints the name of its own type would otherwise differ from its fixed version. */
export const withoutNamespaces = (output: string): string => output.replace(/(?:N\d+)?program_\d+(?:::)?/g, "");

/** An error in a program's own lines, or the place that led to one in a template. */
const ERROR_LINE =
  /^(?:\S*\/)?main\.\w+:(\d+):(?:\d+:)? +(?:(?:fatal )?error|required from here|note: in instantiation .* requested here)/gm;
const ANY_LINE = /^(?:\S*\/)?main\.\w+:(\d+):\d+: +(?:note|required|in )/gm;
const LINKER_ERROR = /undefined reference to .*?\bprogram_(\d+)::/g;

/** Keeps a program's names and macros from the next one. */
export function isolated(text: string, index: number): string {
  const macros = unique([...text.matchAll(/^[ \t]*#[ \t]*(?:define|undef)[ \t]+(\w+)/gm)].map(([, name]) => name));
  const pragmas = (verb: string) => macros.map((name) => `#pragma ${verb}_macro("${name}")\n`).join("");
  const name = namespaceOf(index);
  return `${pragmas("push")}namespace ${name} {\n${text}\n} // namespace ${name}\n${pragmas("pop")}`;
}

const linesIn = (text: string) => text.split("\n").length - 1;

/** One translation unit, which knows the section that each of its lines came from. */
export function unitOf(head: string, sections: string[]): Omit<Bundle, "split"> {
  let line = linesIn(head) + 1;
  const firstLines = sections.map((section) => {
    const first = line;
    line += linesIn(section);
    return first;
  });
  const ownerOf = (wanted: number) => {
    const index = firstLines.findLastIndex((first) => first <= wanted);
    return index >= 0 && wanted < line ? index : undefined;
  };
  const blame = (complaint: string) => {
    const numbers = (pattern: RegExp) => [...complaint.matchAll(pattern)].map(([, number]) => Number(number));
    const owners = (pattern: RegExp) => numbers(pattern).flatMap((number) => ownerOf(number) ?? []);
    const sure = [...owners(ERROR_LINE), ...numbers(LINKER_ERROR)];
    return unique(sure.length > 0 ? sure : owners(ANY_LINE));
  };
  return { text: head + sections.join(""), ownerOf, blame };
}
