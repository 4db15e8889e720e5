import { posix } from "node:path";
import type { Finding } from "../core/finding.js";
import type { Observation } from "../core/observation.js";
import { changedFiles } from "./outputs.js";
import { shellCommand, shellWord, shellWrite } from "./shell.js";
import { decodeFile, hasInvisible } from "./visible.js";

const HANG_SECONDS = 10;

/**
 * Shell that shows a finding without fixhunt. It is one subshell, so the user's shell reads all of it before any of
 * it runs, and neither moves nor exits.
 */
export function reproductionScript(finding: Finding): string {
  const { file, files, install } = finding.reproduction;
  return [
    "(",
    'cd "$(mktemp -d)" || exit',
    ...install.map((argv) => `${shellCommand(argv)} || exit`),
    ...Object.entries({ ...files, [file]: finding.program }).flatMap(createFile),
    ...demonstration(finding),
    ")",
  ].join("\n");
}

function createFile([path, text]: [string, string]): string[] {
  const folder = posix.dirname(path);
  return [...(folder === "." ? [] : [shellCommand(["mkdir", "-p", folder])]), shellWrite(path, text)];
}

const SHOW_STATUS = 'echo "[exit status $?]"';

function demonstration(finding: Finding): string[] {
  const { kind, fixed, before, after, reproduction } = finding;
  const fix = shellCommand(reproduction.fix);
  const file = shellWord(reproduction.file);
  if (kind === "fixpoint") {
    return ["for pass in 1 2 3; do", '  echo "== pass $pass"', `  ${fix}`, `  cat ${file}`, "done"];
  }
  if (kind === "crash" || fixed === null) return [fix, SHOW_STATUS];

  const steps = after ? runSteps(finding, after) : [shellCommand(reproduction.compile), SHOW_STATUS];
  const hidesSomething = after !== null && shownTexts(before, after).some(hasInvisible);
  return [
    `mkdir before after && cp ${file} before/`,
    fix,
    `cp ${file} after/`,
    "for version in before after; do (",
    ...['cd "$version" && echo "== $version"', ...steps].map((step) => `  ${step}`),
    `) done </dev/null${hidesSomething ? " | cat -vet" : ""}`,
  ];
}

/** Builds the program if it must be built, and runs it. */
export function runCommands({ after, reproduction }: Finding): string[][] {
  const { file, compile, run } = reproduction;
  // A run command that does not name the source runs what the compiler built.
  const needsBuild = !run.some((argument) => argument.includes(file));
  return [...(needsBuild ? [compile] : []), after?.status === "hang" ? ["timeout", String(HANG_SECONDS), ...run] : run];
}

function runSteps(finding: Finding, after: Observation): string[] {
  const hangs = after.status === "hang";
  return [
    ...runCommands(finding).map(shellCommand),
    hangs ? 'echo "[exit status $?; 124 means that it hung]"' : SHOW_STATUS,
    ...changedFiles(finding.before, after).map((path) => showFile(shellWord(`./${path}`))),
  ];
}

const showFile = (path: string) => `printf '[%s]\\n' ${path}; cat ${path} 2>/dev/null && echo || echo '[not written]'`;

function shownTexts(before: Observation, after: Observation): string[] {
  const paths = changedFiles(before, after);
  return [before, after].flatMap(({ stdout, files }) => [
    stdout,
    ...Object.entries(files).flatMap(([path, bytes]) => (paths.includes(path) ? [path, decodeFile(bytes)] : [])),
  ]);
}
