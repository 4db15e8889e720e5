import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { SetupError } from "../../core/errors.js";
import { joined } from "../../core/host.js";
import { killTree } from "../../core/process-tree.js";
import { NO_SECRETS } from "../../services/keys.js";

const NO_HOOKS = ["-c", "core.hooksPath=/dev/null", "-c", "core.fsmonitor=false"];

export async function git(
  args: string[],
  options: { cwd: string; input?: string; env?: Record<string, string>; signal?: AbortSignal; detached?: boolean },
): Promise<string> {
  const { signal, ...rest } = options;
  signal?.throwIfAborted();
  const helper = execa("git", [...NO_HOOKS, ...args], {
    ...rest,
    env: { ...NO_SECRETS, ...rest.env },
    reject: false,
    maxBuffer: 2 ** 28,
  });
  const stop = () => killTree(helper);
  signal?.addEventListener("abort", stop);
  const result = await helper.finally(() => signal?.removeEventListener("abort", stop));
  if (result.code === "ENOENT") throw new SetupError("Scanning needs git. Install it and put it on PATH.");
  if (result.failed) throw new SetupError(`git failed: ${result.stderr || result.shortMessage}`);
  return result.stdout;
}

/**
 * Runs git on a folder with an empty repository of our own in place of the folder's, so that no hook, filter or other
 * command in its config is obeyed.
 */
export function gitApart(args: string[], tree: string, scratch: string, input?: string): Promise<string> {
  const gitDir = join(scratch, "git");
  for (const name of ["objects", "refs", "info"]) mkdirSync(join(gitDir, name), { recursive: true });
  writeFileSync(join(gitDir, "HEAD"), "ref: refs/heads/main\n");
  // The tree's own attributes would have git rewrite line ends.
  writeFileSync(join(gitDir, "info", "attributes"), "* -text -eol -ident -filter -working-tree-encoding\n");
  const env = { GIT_DIR: gitDir, GIT_WORK_TREE: tree, GIT_INDEX_FILE: join(gitDir, "index") };
  return git(args, { cwd: tree, env, input });
}

export const isUrl = (text: string): boolean => /^([a-z+]+:\/\/|[\w.-]+@[\w.-]+:)/i.test(text);

/** A URL without the password or token that it may hold. */
export const withoutCredentials = (text: string): string => text.replace(/(:\/\/)[^/@\s]*@/g, "$1");

/** No config, helper or .netrc lends a visitor this machine's access, and no redirect leaves the allowed host. */
const ANONYMOUS = {
  HOME: "/nonexistent",
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_CONFIG_PARAMETERS: "",
  GIT_ASKPASS: "",
  SSH_ASKPASS: "",
  GIT_ALLOW_PROTOCOL: "https",
  GIT_CONFIG_COUNT: "1",
  GIT_CONFIG_KEY_0: "http.followRedirects",
  GIT_CONFIG_VALUE_0: "false",
};

const MAX_VISITOR_MIB = 500;

export async function clone(url: string, folder: string, signal: AbortSignal, anonymous = false): Promise<void> {
  const env = { GIT_TERMINAL_PROMPT: "0", GIT_ALLOW_PROTOCOL: "https:http:ssh:git:file", GIT_LFS_SKIP_SMUDGE: "1" };
  const args = ["clone", "--quiet", "--depth=1", "--no-recurse-submodules", "--template=", "--", url, folder];
  // The user's credential helper may need the token.
  const access = anonymous ? ANONYMOUS : { GITHUB_TOKEN: process.env.GITHUB_TOKEN ?? "" };
  const tooLarge = new AbortController();
  const measure = async () => {
    // git leaves holes for zeros, which a copy fills in, and a tiny file takes a whole block.
    for (const flags of [["--apparent-size"], []]) {
      const { stdout } = await execa("du", ["-sm", ...flags, folder], { reject: false, env: NO_SECRETS });
      if (Number.parseInt(stdout, 10) > MAX_VISITOR_MIB) tooLarge.abort();
    }
  };
  const watch = anonymous ? setInterval(measure, 500) : undefined;
  try {
    await git(args, { cwd: "/", env: { ...env, ...access }, signal: joined(signal, tooLarge.signal) });
    if (anonymous) await measure();
    tooLarge.signal.throwIfAborted();
  } catch (error) {
    const cause = tooLarge.signal.aborted ? `It is larger than ${MAX_VISITOR_MIB} MiB.` : (error as Error).message;
    throw new SetupError(withoutCredentials(`Cannot clone ${url}. ${cause}`));
  } finally {
    clearInterval(watch);
  }
}
