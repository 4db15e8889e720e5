import { createHash } from "node:crypto";
import { existsSync, lstatSync, readFileSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import picomatch from "picomatch";
import { SetupError } from "../core/errors.js";
import type { Host } from "../core/host.js";
import { loadProjectSpec } from "../language/project.js";
import { languageIds } from "../language/spec.js";
import { clone, gitApart, isUrl, withoutCredentials } from "./git.js";

const MAX_FILES = 200_000;
const MAX_READ_BYTES = 2 ** 24;

/** A project's files, as they are now: uncommitted work is in, and what .gitignore names is apart. */
export class Repository {
  private constructor(
    /** What the user called it. */
    readonly name: string,
    readonly root: string,
    /** The scanned part, from the root; "." for all of it. */
    readonly folder: string,
    readonly files: string[],
    /** Ignored files and installed packages. A folder ends in a slash. */
    readonly ignored: string[],
    readonly scratch: string,
  ) {}

  static async open(
    place: string,
    subfolder: string | undefined,
    scratch: string,
    { note, signal }: Host,
  ): Promise<Repository> {
    const isClone = isUrl(place) && !existsSync(place);
    if (isClone) {
      note(`Cloning ${withoutCredentials(place)}`);
      await clone(place, join(scratch, "clone"), signal);
    }
    const root = realFolder(isClone ? join(scratch, "clone") : resolve(place), place);
    const folder = relative(root, realFolder(join(root, subfolder ?? ""), `${subfolder} in ${place}`)) || ".";
    if (folder.split("/")[0] === "..") throw new SetupError(`${subfolder} is not inside ${place}.`);

    const specs = languageIds().map(loadProjectSpec);
    const skipped = specs.flatMap(({ environments, caches }) =>
      [...environments, ...caches].map((name) => `--exclude=${name}/`),
    );
    const list = async (...more: string[]) =>
      (await gitApart(["ls-files", "-z", "--others", "--exclude-standard", ...skipped, ...more], root, scratch))
        .split("\0")
        .filter(Boolean);
    const [listed, ignored] = [await list(), await list("--ignored", "--directory")];
    if (listed.length > MAX_FILES)
      throw new SetupError(`${place} has ${listed.length} files, and the limit is ${MAX_FILES}.`);
    // git lists a repository inside this one as a folder.
    const [nested, files] = [listed.filter((path) => path.endsWith("/")), listed.filter((path) => !path.endsWith("/"))];
    // It also lists a folder that holds only ignored things, beside those things.
    const innermost = ignored.filter((path, index) => !(path.endsWith("/") && ignored[index + 1]?.startsWith(path)));
    return new Repository(
      isClone ? withoutCredentials(place) : root,
      root,
      folder,
      files,
      [...innermost, ...nested],
      scratch,
    );
  }

  /** The text of a regular file of the project. A link could lead anywhere, and is never followed. */
  read(path: string): string | undefined {
    const file = join(this.root, path);
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > MAX_READ_BYTES || !realpathSync(file).startsWith(`${this.root}/`))
      return undefined;
    return readFileSync(file, "utf8").replace(/^\uFEFF|\r(?=\n)/g, "");
  }

  /** The files that match a glob in the scanned folder, then in each folder above it, with their text. */
  *near(glob: string): Iterable<{ path: string; text: string }> {
    for (let folder = this.folder; ; folder = join(folder, "..")) {
      const isMatch = picomatch(glob, { dot: true });
      const inFolder = (path: string) =>
        folder === "." ? isMatch(path) : path.startsWith(`${folder}/`) && isMatch(path.slice(folder.length + 1));
      for (const path of picomatch.scan(glob).isGlob ? this.files.filter(inFolder) : [join(folder, glob)]) {
        const text = this.read(path);
        if (text !== undefined) yield { path, text };
      }
      if (folder === ".") return;
    }
  }

  /** The files in the scanned folder. */
  scanned(): string[] {
    return this.files.filter((path) => this.folder === "." || path.startsWith(`${this.folder}/`));
  }

  fingerprint(): string {
    const hash = createHash("sha256");
    for (const path of this.files) {
      const file = join(this.root, path);
      const content = lstatSync(file).isFile() ? readFileSync(file) : readlinkSync(file);
      hash.update(`${path}\0${content.length}\0`).update(content);
    }
    return hash.digest("hex");
  }
}

function realFolder(path: string, name: string): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new SetupError(`There is no folder ${name}.`);
  return realpathSync(path);
}
