import { createHash } from "node:crypto";
import { existsSync, lstatSync, readFileSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import picomatch from "picomatch";
import { globSync } from "tinyglobby";
import { SetupError } from "../../core/errors.js";
import type { Host } from "../../core/host.js";
import { extensionOf } from "../../core/program.js";
import { loadProjectSpec } from "../../language/project.js";
import { languageIds } from "../../language/spec.js";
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
    anonymous = false,
  ): Promise<Repository> {
    const isClone = isUrl(place) && !existsSync(place);
    if (isClone) {
      note(`Cloning ${withoutCredentials(place)}`);
      await clone(place, join(scratch, "clone"), signal, anonymous);
    }
    const root = realFolder(isClone ? join(scratch, "clone") : resolve(place), place);
    // One answer for what is missing and what is outside, so that a visitor learns nothing of this machine.
    const part = join(root, subfolder ?? "");
    const folder = existsSync(part) && statSync(part).isDirectory() ? relative(root, realpathSync(part)) || "." : "..";
    if (folder.split("/")[0] === "..") throw new SetupError(`There is no folder ${subfolder} inside ${place}.`);

    const specs = languageIds().map(loadProjectSpec);
    const skipped = specs.flatMap(({ environments, caches }) =>
      [...environments, ...caches].map((name) => `--exclude=${name}/`),
    );
    const ownExcludes = join(root, ".git", "info", "exclude");
    if (isRegularFile(ownExcludes)) skipped.unshift(`--exclude-from=${ownExcludes}`);
    const list = async (...more: string[]) =>
      (await gitApart(["ls-files", "-z", "--others", "--exclude-standard", ...skipped, ...more], root, scratch))
        .split("\0")
        .filter(Boolean);
    const [listed, ignored] = [await list(), await list("--ignored", "--directory")];
    if (listed.length > MAX_FILES)
      throw new SetupError(`${place} has ${listed.length} files, and the limit is ${MAX_FILES}.`);
    const misnamed = listed.find((path) => path.includes("\uFFFD"));
    if (misnamed) throw new SetupError(`The name of ${misnamed} is not UTF-8. Rename the file, or have git ignore it.`);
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

  /** Whether this is a regular file of the project. A link that leads out of it is not followed. */
  has(path: string): boolean {
    const file = join(this.root, path);
    return isRegularFile(file) && realpathSync(file).startsWith(`${this.root}/`);
  }

  read(path: string): string | undefined {
    const file = join(this.root, path);
    if (!this.has(path) || statSync(file).size > MAX_READ_BYTES) return undefined;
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

  /** The path of one of those files from the scanned folder. */
  inScanned(path: string): string {
    return this.folder === "." ? path : path.slice(this.folder.length + 1);
  }

  /** Covers the ignored source files too, which may be tracked all the same or be a submodule's. */
  fingerprint(): string {
    const extensions = languageIds().flatMap((id) => Object.keys(loadProjectSpec(id).sources));
    const inSubmodules = this.ignored
      .filter((path) => existsSync(join(this.root, path, ".git")))
      .flatMap((path) =>
        globSync("**", { cwd: join(this.root, path), followSymbolicLinks: false, ignore: ["**/node_modules"] })
          .sort()
          .map((file) => path + file),
      );
    const hidden = [...this.ignored, ...inSubmodules].filter(
      (path) => !path.endsWith("/") && extensions.includes(extensionOf(path)),
    );
    const hash = createHash("sha256");
    for (const path of [...this.files, ...hidden]) {
      try {
        const content = contentOf(join(this.root, path));
        hash.update(`${path}\0${content.length}\0`).update(content);
      } catch (error) {
        throw new SetupError(`Cannot read ${path}: ${(error as Error).message}`);
      }
    }
    return hash.digest("hex");
  }
}

/** A large file stands for itself by its size and time. */
function contentOf(file: string): Buffer | string {
  const stats = lstatSync(file);
  if (stats.isSymbolicLink()) return readlinkSync(file);
  return stats.isFile() && stats.size <= MAX_READ_BYTES ? readFileSync(file) : `${stats.size} ${stats.mtimeMs}`;
}

/** Unlike `statSync`, `existsSync` does not throw on a loop of links. */
const isRegularFile = (path: string) => existsSync(path) && statSync(path).isFile();

function realFolder(path: string, name: string): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new SetupError(`There is no folder ${name}.`);
  return realpathSync(path);
}
