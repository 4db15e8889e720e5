import { chmodSync, chownSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { beforeEach, describe, expect, test } from "vitest";
import { withHunks } from "../../src/changes/hunks.js";
import { patchBetween } from "../../src/changes/patch.js";
import { packagePath } from "../../src/core/paths.js";
import { withStore } from "../../src/jobs/store.js";
import { Repository } from "../../src/scan/project/repository.js";
import { onPath } from "../../src/toolchain/run.js";
import { freshHome, scratchFolder } from "../report/scratch.js";
import { fileWith, fixhunt, fixhuntJson } from "../support/cli.js";
import { gitIn, projectWith } from "../support/projects.js";
import { host } from "../support/subjects.js";

const SOURCES = { "a.py": "one\ntwo\nthree\n", "lib/naïve b.py": "four\r\nfive\r\n" };
const FIXED = { "a.py": "ONE\ntwo\nTHREE\n", "lib/naïve b.py": "FOUR\r\nfive\r\n" };
const [A, B] = Object.keys(SOURCES);
const hunk = (file: string, line: number, text: string, rule: string, fix?: number) => ({
  ...{ file, line, removed: [text], added: [text.toUpperCase()] },
  ...{ label: "executed", verified: true, rules: [rule], fix },
});
const HUNKS = [hunk(A, 1, "one\n", "R1"), hunk(A, 3, "three\n", "R2"), hunk(B, 1, "four\r\n", "R2")];
const SUBJECTS = ["Apply ruff's fixes for R1", "Apply ruff's fixes for R2"];
const COMMAND = [process.execPath, packagePath("dist", "fixhunt.cjs"), "apply"];
const MODES = [[], ["--commit"]].map((flags) => ({ flags }));

beforeEach(() => void freshHome());

/** A folder of a git checkout with other work staged, and a stored scan of it. */
async function scanned({ hunks = HUNKS, formatted = {} } = {}) {
  const inside = Object.entries(SOURCES).map(([file, text]) => [`part/${file}`, text]);
  const top = projectWith({ ...Object.fromEntries(inside), "part/notes": "old\n" });
  const root = join(top, "part");
  gitIn(top, "init", "--quiet");
  gitIn(top, "config", "user.name", "Test");
  gitIn(top, "config", "user.email", "test@example.invalid");
  chmodSync(join(root, B), 0o755);
  gitIn(top, "add", ".");
  gitIn(top, "commit", "--quiet", "--message=Start");
  writeFileSync(join(root, "notes"), "staged\n");
  gitIn(root, "add", "notes");
  writeFileSync(join(root, "notes"), "not staged\n");
  const sources = new Map(Object.entries(SOURCES));
  const verified = patchBetween(sources, new Map([...withHunks(sources, hunks), ...Object.entries(formatted)]));
  const fingerprint = (await Repository.open(root, undefined, scratchFolder(), host)).fingerprint();
  const report = { id: "1", tool: { id: "ruff" }, repository: root, fingerprint, findings: [], hunks };
  await withStore((store) => store.saveScan({ ...report, patches: { verified, unverified: null } }));
  return root;
}

const textsIn = (root: string) =>
  Object.fromEntries([A, B].map((file) => [file, readFileSync(join(root, file), "utf8")]));
const subjectsIn = (root: string) => gitIn(root, "log", "--reverse", "--format=%s").split("\n").slice(1);
const stateOf = (root: string) => ({
  files: readdirSync(root, { recursive: true }).sort(),
  texts: textsIn(root),
  index: gitIn(root, "ls-files", "--stage"),
  head: gitIn(root, "rev-parse", "HEAD"),
});

/** Runs `apply` again, and expects all that it does when nothing goes wrong. */
async function expectRetryToWork(root: string, flags: string[]) {
  expect(await fixhunt("apply", root, ...flags)).toMatchObject({ exitCode: 0 });
  expect([textsIn(root), subjectsIn(root)]).toEqual([FIXED, flags.length > 0 ? SUBJECTS : []]);
  const changed = flags.length > 0 ? [] : [` M part/${A}`, ` M part/${B}`];
  expect(gitIn(root, "status", "--porcelain", "-z").split("\0")).toEqual([...changed, "MM part/notes", ""]);
  expect(gitIn(root, "show", ":./notes")).toBe("staged");
}

/** Runs `apply` with a git that does `action` before each such command. */
function applyWithGit(command: string, action: string, root: string, ...flags: string[]) {
  const script = `#!/bin/sh\ncase " $* " in *" ${command} "*) ${action};; esac\nexec ${onPath("git")[0]} "$@"\n`;
  const env = { PATH: `${join(fileWith("git", script, 0o755), "..")}:${process.env.PATH}` };
  return execa(COMMAND[0], [...COMMAND.slice(1), root, ...flags], { env, reject: false });
}

/** Runs `apply`, and `action` just before it puts the second file in place. */
function applyWithSecondRename(action: string, root: string, ...flags: string[]) {
  const preload = `const fs = require("fs"), { renameSync } = fs;
    let calls = 0;
    fs.renameSync = (...paths) => { if (++calls === 2) { ${action} } renameSync(...paths); };`;
  const args = ["--require", fileWith("preload.cjs", preload), ...COMMAND.slice(1), root, ...flags];
  return execa(COMMAND[0], args, { reject: false });
}

describe.each(MODES)("apply $flags", ({ flags }) => {
  test("keeps each file's mode and owner, and the user's staged work", async () => {
    const root = await scanned();
    chmodSync(join(root, A), 0o400);
    chmodSync(join(root, B), 0o770);
    if (process.getuid() === 0) chownSync(join(root, A), 1234, 5678);
    const modes = () => [A, B].map((file) => statSync(join(root, file))).map(({ mode, uid, gid }) => [mode, uid, gid]);
    const before = modes();
    await expectRetryToWork(root, flags);
    expect(modes()).toEqual(before);
  });

  test.each([
    ["a read-only folder", "mount -o bind,ro lib lib", "read-only file system"],
    ["a read-only file", 'mount -o bind,ro "$B" "$B"', "EBUSY"],
    [
      "a full disk",
      'cp -p "$B" "$SPARE" && mount -t tmpfs -o size=4k none lib && cp -p "$SPARE" "$B"',
      "no space left on device",
    ],
  ])("changes nothing on %s", async (_, mount, cause) => {
    const root = await scanned();
    const before = stateOf(root);
    const unshare = [process.getuid() === 0 ? "-m" : "-rm", "sh", "-c", `${mount} && exec "$@"`, "sh"];
    const options = { cwd: root, env: { B, SPARE: join(scratchFolder(), "spare") }, reject: false };
    const { exitCode, stderr } = await execa("unshare", [...unshare, ...COMMAND, ".", ...flags], options);
    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(`Nothing was applied.*${cause}`)]);
    expect(stateOf(root)).toEqual(before);
    await expectRetryToWork(root, flags);
  });

  test("changes nothing after Ctrl-C", async () => {
    const root = await scanned();
    const before = stateOf(root);
    expect((await applyWithGit("--numstat", "kill -INT $PPID", root, ...flags)).exitCode).toBe(130);
    expect(stateOf(root)).toEqual(before);
  });

  test("finishes where Ctrl-C comes between two files", async () => {
    const root = await scanned();
    const { stdout } = await applyWithSecondRename('process.kill(process.pid, "SIGINT");', root, ...flags);
    expect([stdout, textsIn(root)]).toEqual([expect.stringContaining("Applied 3 hunks to 2 files."), FIXED]);
  });

  test("leaves whole files when it is killed between two, and a retry works", async () => {
    const root = await scanned();
    const { signal } = await applyWithSecondRename('process.kill(process.pid, "SIGKILL");', root, ...flags);
    expect([signal, textsIn(root)]).toEqual(["SIGKILL", { [A]: FIXED[A], [B]: SOURCES[B] }]);
    await expectRetryToWork(root, flags);
  });
});

test("a file that is edited after a kill is not taken back", async () => {
  const root = await scanned();
  const before = stateOf(root);
  await applyWithSecondRename('process.kill(process.pid, "SIGKILL");', root);
  writeFileSync(join(root, A), "mine\n");
  expect((await fixhunt("apply", root)).stderr).toContain("has changed since");
  expect(stateOf(root)).toEqual({ ...before, texts: { ...SOURCES, [A]: "mine\n" } });
});

describe("apply --commit", () => {
  test.each(["index.lock", "HEAD.lock"])("changes nothing where git finds %s", async (name) => {
    const root = await scanned();
    const [before, lock] = [stateOf(root), join(root, "../.git", name)];
    writeFileSync(lock, "");
    expect(await fixhunt("apply", root, "--commit")).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(name),
    });
    expect(stateOf(root)).toEqual(before);
    rmSync(lock);
    await expectRetryToWork(root, ["--commit"]);
  });

  test("changes nothing where the second commit is refused", async () => {
    const root = await scanned();
    const [before, mark] = [stateOf(root), join(scratchFolder(), "first")];
    expect((await applyWithGit("commit-tree", `mkdir ${mark} || exit`, root, "--commit")).exitCode).toBe(2);
    expect(stateOf(root)).toEqual(before);
  });

  test("can be tried again after a kill just before the branch moves", async () => {
    const root = await scanned();
    expect((await applyWithGit("update-ref", "kill -KILL $PPID; exit", root, "--commit")).signal).toBe("SIGKILL");
    await expectRetryToWork(root, ["--commit"]);
  });

  test("is kept after a kill just after the branch moves", async () => {
    const root = await scanned();
    const { files } = stateOf(root);
    await applyWithGit("diff-tree", "kill -KILL $PPID; exit", root, "--commit");
    expect((await fixhunt("apply", root, "--commit")).stderr).toContain("after it had made all its changes");
    expect([stateOf(root), subjectsIn(root)]).toMatchObject([{ files, texts: FIXED }, SUBJECTS]);
  });

  test("keeps a whole fix in one commit, and ends with what the formatter did", async () => {
    const hunks = [hunk(A, 1, "one\n", "R1", 0), hunk(A, 3, "three\n", "R2", 1), hunk(B, 1, "four\r\n", "R2", 0)];
    const formatted = { [A]: "ONE\n\ntwo\nTHREE\n", [B]: SOURCES[B] };
    const root = await scanned({ hunks, formatted });
    const subjects = [...SUBJECTS, "Format the fixed files"];
    expect(await fixhuntJson("apply", root, "--commit")).toMatchObject({ commits: subjects, files: [A] });
    expect([textsIn(root), subjectsIn(root)]).toEqual([formatted, subjects]);
    const inFirst = (file: string) => gitIn(root, "show", `HEAD~2:./${file}`);
    expect([inFirst(A), inFirst(B)]).toEqual(["ONE\ntwo\nthree", "FOUR\r\nfive"]);
    expect(gitIn(root, "diff", "--name-only", "HEAD")).toBe("part/notes");
  });

  test("stores line ends as git would", async () => {
    const root = await scanned();
    gitIn(root, "config", "core.autocrlf", "input");
    await expectRetryToWork(root, ["--commit"]);
    expect(gitIn(root, "show", `HEAD:./${B}`)).toBe("FOUR\r\nfive");
  });

  test.each([
    ["a merge is under way", ["update-ref", "MERGE_HEAD", "HEAD"], "A merge is under way"],
    ["git does not look at a file", ["update-index", "--assume-unchanged", A], `the changes to ${A}`],
  ])("is refused where %s", async (_, args, cause) => {
    const root = await scanned();
    gitIn(root, ...args);
    expect((await fixhunt("apply", root, "--commit")).stderr).toContain(cause);
    expect(textsIn(root)).toEqual(SOURCES);
  });
});
