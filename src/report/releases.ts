import type { Advice, Edge } from "../core/advice.js";
import type { Finding } from "../core/finding.js";
import { count } from "./words.js";

export function newestWords({ id, tool, advisory }: Finding): string {
  const newest = advisory?.newest;
  if (!newest) return `not tried; fixhunt replay ${id} --tool ${tool.id}@latest does`;
  return `${tool.id} ${newest.version} ${newest.hasBug ? "still has it" : "does not have it"}`;
}

const gap = ({ untested }: Edge) =>
  untested > 0 ? ` (${count(untested, "release")} between could not be tested)` : "";

export function historyWords({ older, newer }: NonNullable<Advice["history"]>): { brought: string; mended: string } {
  const unknown = (edge: Edge, which: string) => `${which} ${count(edge.untested, "release")} could not be tested`;
  return {
    brought: older.without
      ? `${older.lastWith}; ${older.without} does not have it${gap(older)}`
      : `${older.lastWith}${older.untested > 0 ? ` or before; the ${unknown(older, "oldest")}` : ", the first release listed"}`,
    mended: newer.without
      ? `${newer.without}; ${newer.lastWith} still has it${gap(newer)}`
      : `not by ${newer.lastWith}${newer.untested > 0 ? `; the ${unknown(newer, "newest")}` : ", the newest release"}`,
  };
}
