import { isUtf8 } from "node:buffer";
import { lstatSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import picomatch from "picomatch";
import type { Files } from "../../changes/hunks.js";
import { extensionOf, MAX_PROGRAM_BYTES } from "../../core/program.js";
import type { ProjectSpec } from "../../language/project.js";
import type { Repository } from "./repository.js";

/** Such a file would lose its fix when it is made again, or is a record that must not change. */
const GENERATED = "generated";
const GENERATED_PATHS = [
  "**/{dist,vendor,vendored,_vendor,generated,__generated__}/**",
  "**/*{.min,.generated,.gen,.pb,_pb2,_pb2_grpc}.*",
  "**/migrations/[0-9]*",
  "**/{alembic,migrations}/versions/**",
  "**/db/{migrate/**,schema.rb}",
];
const GENERATED_HEADER =
  /^\s*(#|\/[/*]|\*).*(@generated|do not edit|auto-?generated|automatically generated|(code|file) (is |was )?generated|generated (by|from|with) )/im;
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

export interface Sources {
  /** The files that may be fixed. */
  sources: Files;
  /** Those of them that are tests. */
  tests: Set<string>;
  /** The language's other files, each with why it is left alone. */
  passedOver: Map<string, string>;
}

export function fixableSources(repository: Repository, spec: ProjectSpec, excluded: string[]): Sources {
  const { folder, root } = repository;
  const isTest = picomatch(spec.tests, { dot: true });
  const isGenerated = picomatch(GENERATED_PATHS, { dot: true });
  // Deeper in a package, a folder named build holds sources.
  const isManifest = picomatch(`**/${spec.manifest}`);
  const packages = new Set([
    ".",
    folder,
    ...repository.files.filter((file) => isManifest(file)).map((file) => dirname(file)),
  ]);
  const isBuilt = (inside: string) =>
    [...inside.matchAll(/(?<=^|\/)build\//g)].some(({ index }) =>
      packages.has(join(folder, inside.slice(0, index), ".")),
    );
  const isMarked = picomatch(markedGenerated(repository), { dot: true });
  const isData = picomatch(spec.data, { dot: true });
  const isExcluded = picomatch(
    excluded.flatMap((glob) => [join(folder, glob), join(folder, glob, "**")]),
    { dot: true },
  );
  const isTestProgram = (path: string, text: string) =>
    spec.testProgram !== undefined && /test/i.test(basename(path)) && new RegExp(spec.testProgram).test(text);
  const found: Sources = { sources: new Map(), tests: new Set(), passedOver: new Map() };
  for (const path of repository.scanned()) {
    if (!Object.hasOwn(spec.sources, extensionOf(path))) continue;
    // The scanned folder's own name, such as examples/test, says nothing about the files in it.
    const inside = repository.inScanned(path);
    const reason =
      (isExcluded(path) && "excluded in fixhunt.yaml") ||
      ((isGenerated(inside) || isBuilt(inside) || isMarked(path)) && GENERATED) ||
      (isData(inside) && "a sample for tests, or another project's code");
    const read = reason ? { reason } : handWritten(join(root, path));
    if ("reason" in read) found.passedOver.set(path, read.reason);
    else found.sources.set(path, read.text);
    if ("text" in read && (isTest(inside) || isTestProgram(path, read.text))) found.tests.add(path);
  }
  return found;
}

function handWritten(file: string): { text: string } | { reason: string } {
  const stats = lstatSync(file);
  if (!stats.isFile()) return { reason: "a link" };
  if (stats.size > MAX_PROGRAM_BYTES) return { reason: `over ${MAX_PROGRAM_BYTES / 2 ** 20} MiB` };
  const bytes = readFileSync(file);
  if (!isUtf8(bytes)) return { reason: "not UTF-8" };
  const text = bytes.toString();
  return GENERATED_HEADER.test(HEADER_LINES.exec(text)?.[0] ?? "") ? { reason: GENERATED } : { text };
}
