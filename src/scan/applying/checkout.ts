import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { unique } from "../../core/collections.js";
import { SetupError } from "../../core/errors.js";
import { git } from "../project/git.js";
import type { Repository } from "../project/repository.js";
import { writeInto } from "./contents.js";
import type { Step } from "./steps.js";

/** Commits that exist, but that no branch has yet. */
interface Commits {
  base: string;
  tip: string;
  subjects: string[];
}

const UNFINISHED = { MERGE_HEAD: "merge", CHERRY_PICK_HEAD: "cherry-pick", REVERT_HEAD: "revert" };

const settingsAsEnv = (settings: [key: string, value: string][]): Record<string, string> =>
  Object.fromEntries([
    ["GIT_CONFIG_COUNT", String(settings.length)],
    ...settings.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${index}`, key],
      [`GIT_CONFIG_VALUE_${index}`, value],
    ]),
  ]);

const nulSeparated = (files: Iterable<string>) => [...files].map((file) => `${file}\0`).join("");

/** The user's own git repository, with the hooks and filters that its config names switched off. */
export class Checkout {
  private constructor(
    private readonly root: string,
    private readonly env: Record<string, string>,
  ) {}

  static async open({ root }: Repository): Promise<Checkout> {
    const config = await git(["config", "--list", "--name-only", "-z"], { cwd: root });
    const filters = unique(config.split("\0").flatMap((name) => /^filter\..*\./s.exec(name)?.[0] ?? []));
    const settings = filters.flatMap((filter) =>
      Object.entries({ clean: "", smudge: "", process: "", required: "false" }).map(
        ([key, value]): [string, string] => [filter + key, value],
      ),
    );
    return new Checkout(root, {
      ...settingsAsEnv(settings),
      GIT_LITERAL_PATHSPECS: "1",
      // Otherwise `git status` writes the index.
      GIT_OPTIONAL_LOCKS: "0",
      // A partial clone would fetch what it lacks, with the commands in its config.
      GIT_ALLOW_PROTOCOL: "none",
    });
  }

  /** Refuses files of which a commit would hold more than the fixes, or other bytes than git would store. */
  async assertCommittable(files: string[]): Promise<void> {
    const filtered = (await this.run(["check-attr", "filter", "--", ...files]))
      .split("\n")
      .find((line) => !/: (unspecified|unset)$/.test(line));
    if (filtered)
      throw new SetupError(
        `fixhunt runs no git filter, so it cannot commit ${filtered}. Leave out --commit, and commit yourself.`,
      );
    const status = await this.run(["status", "--porcelain", "--ignore-submodules=all", "--", ...files]);
    if (status)
      throw new SetupError(
        `These files have uncommitted work, which the commits would include. Commit it first, or leave out --commit.\n${status}`,
      );
    const tracked = new Set((await this.run(["ls-files", "-v", "-z", "--", ...files])).split("\0"));
    const unwatched = files.find((file) => !tracked.has(`H ${file}`));
    if (unwatched) throw new SetupError(`git does not follow the changes to ${unwatched}. Leave out --commit.`);
    for (const [ref, name] of Object.entries(UNFINISHED))
      if (await this.run(["rev-parse", "--revs-only", ref]))
        throw new SetupError(`A ${name} is under way. Finish it first, or leave out --commit.`);
  }

  /** Makes the commits with an index and a tree of its own in `scratch`, so that nothing of the user's changes yet. */
  async prepare(steps: Step[], scratch: string, signal: AbortSignal): Promise<Commits> {
    const ask = (flag: string) => this.run(["rev-parse", flag]);
    const [base, prefix] = [await ask("HEAD"), await ask("--show-prefix")];
    const tree = join(scratch, "commits");
    const apart = { GIT_DIR: await ask("--absolute-git-dir"), GIT_WORK_TREE: tree, GIT_INDEX_FILE: `${tree}.index` };
    // Each file keeps the mode that git has for it.
    const settings = ["fileMode", "splitIndex", "sparseCheckout"].flatMap((key) => ["-c", `core.${key}=false`]);
    const cwd = join(tree, prefix);
    const run = (args: string[], input?: string) =>
      git([...settings, ...args], { cwd, env: { ...this.env, ...apart }, input });
    mkdirSync(cwd, { recursive: true });
    await run(["read-tree", base]);
    const commits: Commits = { base, tip: base, subjects: [] };
    let last = await run(["write-tree"]);
    for (const { subject, body, contents } of steps) {
      signal.throwIfAborted();
      writeInto(cwd, contents);
      await run(["update-index", "-z", "--stdin"], nulSeparated(contents.keys()));
      const next = await run(["write-tree"]);
      if (next === last) continue;
      last = next;
      const message = body ? `${subject}\n\n${body}\n` : `${subject}\n`;
      commits.tip = await run(["commit-tree", "--no-gpg-sign", "-p", commits.tip, next], message);
      commits.subjects.push(subject);
    }
    return commits;
  }

  /** Once the files are written. The branch moves last, in one step, and only from where it was. */
  async advance({ base, tip }: Commits, files: string[]): Promise<void> {
    await this.run(["update-index", "--", ...files]);
    await this.run(["update-ref", "-m", "fixhunt apply", "HEAD", tip, base]);
  }

  /** Whether a commit since `base` has changed any of these files. */
  async hasCommitted(base: string, files: string[]): Promise<boolean> {
    return (await this.run(["diff-tree", "-r", "--name-only", base, "HEAD", "--", ...files])) !== "";
  }

  /** Leaves an index that has none of them staged alone, as it may be locked. */
  async unstage(files: string[]): Promise<void> {
    if (await this.run(["diff-index", "--cached", "--name-only", "HEAD", "--", ...files]))
      await this.run(["reset", "--quiet", "HEAD", "--", ...files]);
  }

  /** Out of the reach of a signal to our process group, so that git ends its step and leaves no lock. */
  private run(args: string[]): Promise<string> {
    return git(args, { cwd: this.root, env: this.env, detached: true });
  }
}
