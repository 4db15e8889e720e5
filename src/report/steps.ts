import { posix } from "node:path";
import type { Finding } from "../core/finding.js";
import { runCommands } from "./reproduce.js";
import { shellCommand } from "./shell.js";

// Commands for a maintainer, who has the linter already. A sheet's script installs its own copy instead.

/** Calls a program by its name: not by the place where a script installs it, or where a local build lies. */
export function usualCommand(argv: string[]): string {
  // A leading `env` only points into that place.
  const start = argv[0] === "env" ? argv.findIndex((word, index) => index > 0 && !word.includes("=")) : 0;
  const [program = "", ...rest] = argv.slice(start);
  const name = posix.basename(program);
  if (/^(\.\.\/)?node_modules\//.test(program)) return shellCommand(["npx", name, ...rest]);
  return shellCommand([program === `./${name}` ? program : name, ...rest]);
}

/** What shows a finding in a folder that holds the program and the config. */
export function stepsOf(finding: Finding): string[] {
  const { kind, fixed, after, reproduction } = finding;
  // Plugins and parsers are found only in the folder's own node_modules.
  const installs = reproduction.install.filter(([client]) => client === "npm");
  const { fix, compile } = reproduction;
  const check = after ? runCommands(finding) : kind === "syntax" && fixed !== null ? [compile] : [];
  const steps = kind === "fixpoint" ? [fix, fix] : [...check, fix, ...check];
  return [...installs, ...steps].map(usualCommand);
}
