import type { Run } from "../src/core/run.js";
import { visible } from "../src/report/visible.js";

export const grouped = (amount: number): string => amount.toLocaleString("en-US");

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function duration(milliseconds: number): string {
  const seconds = Math.max(0, milliseconds) / 1000;
  if (seconds < 59.95) return `${seconds.toFixed(1)} s`;
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

const COMMAND_WORDS = { hunt: "Hunt", check: "Check", sweep: "Sweep", scan: "Scan", replay: "Rerun" };

export const commandWord = ({ command }: Run): string => COMMAND_WORDS[command];

export function subjectOf({ command, subject }: Run): string {
  if (command === "sweep") return subject === "*" ? "every rule" : visible(subject.replace(/,\s*/g, ", "));
  // The end of a folder's path is what tells it from others.
  return visible(subject.replace(/^\/(.*\/)?(?=.)|^https:\/\//, ""));
}

export const toolOf = ({ tool }: Run): string => tool.replace("@", " ");
