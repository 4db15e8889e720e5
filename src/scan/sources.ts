import { isUtf8 } from "node:buffer";
import { lstatSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import picomatch from "picomatch";
import type { Files } from "../changes/hunks.js";
import { extensionOf, MAX_PROGRAM_BYTES } from "../core/program.js";
import type { ProjectSpec } from "../language/project.js";
import type { Repository } from "./repository.js";

export type { Files };

const GENERATED_PATHS = [
  "**/{dist,build,vendor,vendored,_vendor,generated,__generated__}/**",
  "**/*{.min,.generated,.gen,.pb,_pb2,_pb2_grpc}.*",
];
const GENERATED_HEADER =
  /^\s*(#|\/[/*]|\*).*(@generated|do not edit|auto-?generated|automatically generated|(code|file) (is |was )?generated)/im;
const HEADER_LINES = /^(.*\r?\n){0,5}/;

/** A repository could stall us with a glob that backtracks. */
export const isTameGlob = (glob: string): boolean =>
  /^[^()]{1,200}$/.test(glob) && (glob.match(/\*+/g) ?? []).length <= 3;

function markedGenerated(repository: Repository): string[] {
  const lines =
    repository.read(".gitattributes")?.matchAll(/^(\S+)\s.*\blinguist-(?:generated|vendored)(?:=true)?(?:\s|$)/gm) ??
    [];
  return [...lines]
    .map(([, glob = ""]) => (glob.includes("/") ? glob.replace(/^\//, "") : `**/${glob}`))
    .filter(isTameGlob);
}

/** The files that may be fixed. Tests are the referee, and a generated file would lose its fix. */
export function fixableSources(
  repository: Repository,
  spec: ProjectSpec,
  excluded: string[],
): { sources: Files; passedOver: string[] } {
  const { folder, root } = repository;
  const isTest = picomatch(spec.tests, { dot: true });
  const isGenerated = picomatch(GENERATED_PATHS, { dot: true });
  const isExcluded = picomatch(
    [...markedGenerated(repository), ...excluded.flatMap((glob) => [join(folder, glob), join(folder, glob, "**")])],
    { dot: true },
  );
  const isTestProgram = (path: string, text: string) =>
    spec.testProgram !== undefined && /test/i.test(basename(path)) && new RegExp(spec.testProgram).test(text);
  const sources: Files = new Map();
  const passedOver: string[] = [];
  for (const path of repository.scanned()) {
    // The scanned folder's own name, such as examples/test, says nothing about the files in it.
    const inside = repository.inScanned(path);
    if (!Object.hasOwn(spec.sources, extensionOf(path)) || isTest(inside)) continue;
    const text = isGenerated(inside) || isExcluded(path) ? undefined : handWritten(join(root, path));
    if (text === undefined || isTestProgram(path, text)) passedOver.push(path);
    else sources.set(path, text);
  }
  return { sources, passedOver };
}

function handWritten(file: string): string | undefined {
  const stats = lstatSync(file);
  if (!stats.isFile() || stats.size > MAX_PROGRAM_BYTES) return undefined;
  const bytes = readFileSync(file);
  const text = bytes.toString();
  return isUtf8(bytes) && !GENERATED_HEADER.test(HEADER_LINES.exec(text)?.[0] ?? "") ? text : undefined;
}
