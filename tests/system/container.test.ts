import { randomUUID } from "node:crypto";
import { chmodSync, chownSync, existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa, execaSync } from "execa";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import type { Sandbox } from "../../src/sandbox/sandbox.js";
import { conforms } from "../sandbox/conformance.js";
import { type Hosted, type Hosting, hostedSandbox } from "../sandbox/hosted.js";
import { SYSTEM, writeRootFileSystem } from "../sandbox/image.js";
import { isSleeping, openFolder, PATIENCE, processesWith, uniqueSeconds } from "../sandbox/support.js";

const IMAGE = `localhost/fixhunt-test-${randomUUID()}`;
const isRoot = process.getuid?.() === 0;
// `.ci/run` makes this user.
const ordinaryUser = Number(execaSync("id", ["-u", "fixhunt-test"], { reject: false }).stdout);

const folder = mkdtempSync(join(tmpdir(), "fixhunt-test-"));
chmodSync(folder, 0o755);
const archive = join(folder, "root.tar");
beforeAll(() => writeRootFileSystem(archive, SYSTEM));
afterAll(() => rmSync(folder, { recursive: true }));

const run = async (sandbox: Sandbox, ...argv: string[]) =>
  sandbox.run(await sandbox.prepare({ mounts: [] }), { argv, limits: { seconds: 600 } });

describe.for([
  { who: "the current user", user: undefined },
  { who: "an ordinary user", user: ordinaryUser },
])("Podman as $who", ({ user }) => {
  const hosting: Hosting = { user, env: { ...process.env, FIXHUNT_IMAGE: IMAGE } };
  const podman = (...args: string[]) =>
    execa("podman", args, { env: hosting.env, extendEnv: false, cwd: "/", ...(user && { uid: user, gid: user }) });
  const containers = async () => (await podman("ps", "--all", "--quiet", `--filter=ancestor=${IMAGE}`)).stdout;
  const home = join(folder, "home");
  let sandbox: Hosted;

  describe.runIf(user === undefined || (isRoot && user))("", () => {
    beforeAll(async () => {
      if (user) {
        execaSync("install", ["--directory", `--owner=${user}`, `--group=${user}`, "--mode=700", home]);
        const { PATH, FIXHUNT_TEST_DECOY } = process.env;
        hosting.env = { PATH, FIXHUNT_TEST_DECOY, HOME: home, XDG_RUNTIME_DIR: home, FIXHUNT_IMAGE: IMAGE };
      }
      await podman("import", "--change=ENV=FROM_IMAGE=yes", archive, IMAGE);
      sandbox = await hostedSandbox(hosting);
    });
    afterAll(async () => {
      sandbox.host.kill();
      const left = await containers();
      await podman("rmi", "--force", IMAGE);
      // Rootless Podman keeps a process that holds its namespace.
      const pause = join(home, "libpod/tmp/pause.pid");
      if (user && existsSync(pause)) process.kill(Number(readFileSync(pause, "utf8")), "SIGKILL");
      expect(left).toBe("");
    });

    conforms(() => sandbox);

    it("is not root, can gain no privilege, and has none of the image's variables", async () => {
      const stdout = `${(await run(sandbox, "sh", "-c", "cat /proc/self/status; env")).stdout}`;
      expect(stdout).toMatch(/^Uid:\t[1-9].*^CapBnd:\t0+$.*^NoNewPrivs:\t1$/ms);
      expect(stdout).not.toContain("FROM_IMAGE");
    });

    it("rejects a run whose container was killed from outside", async () => {
      const seconds = uniqueSeconds();
      const running = expect(run(sandbox, "sleep", seconds)).rejects.toThrow(/The sandbox died: podman .* status 137/);
      await vi.waitUntil(() => isSleeping(seconds), PATIENCE);
      await podman("kill", await containers());
      await running;
    });

    it("ends a run on time whose program stopped every other process", async () => {
      const [image, seconds] = [await sandbox.prepare({ mounts: [] }), uniqueSeconds()];
      const argv = ["sh", "-c", `kill -STOP -1; sleep ${seconds}`];
      expect((await sandbox.run(image, { argv, limits: { seconds: 1 } })).status).toBe("timeout");
      expect(processesWith(seconds)).toEqual([]);
    });

    it("leaves nothing when fixhunt is killed", async () => {
      const [doomed, seconds] = [await hostedSandbox(hosting), uniqueSeconds()];
      onTestFinished(() => void doomed.host.kill());
      void run(doomed, "sleep", seconds);
      await vi.waitUntil(() => isSleeping(seconds), PATIENCE);
      doomed.host.kill("SIGKILL");
      await vi.waitFor(async () => expect([processesWith(seconds), await containers()]).toEqual([[], ""]), PATIENCE);
    });

    it("keeps what a set-up step wrote, and gives each run a fresh copy of the project", async () => {
      const [path, snapshot] = [openFolder(), openFolder()];
      execaSync("mkdir", ["-p", join(path, "a/packages"), join(snapshot, "a/packages")]);
      writeFileSync(join(path, "a/packages/big"), "installed");
      writeFileSync(join(snapshot, "a/changed"), "old", { mode: 0o600 });
      if (user) for (const name of ["a", "a/changed"]) chownSync(join(snapshot, name), user, user);
      const setup = { argv: ["sh", "-c", "printf set-up > kept"] };
      const image = await sandbox.prepare({ mounts: [], project: { path, snapshot, shared: ["a/packages"] }, setup });
      if (user) expect(statSync(join(snapshot, "kept")).uid).toBe(user);
      const script = "pwd; cat kept a/changed a/packages/big; echo new > a/changed; echo new > made";
      for (const _run of [1, 2]) {
        const { stdout, files } = await sandbox.run(image, { argv: ["sh", "-c", script], collect: true });
        expect([`${stdout}`, [...files.keys()].sort()]).toEqual([`${path}\nset-upoldinstalled`, ["a/changed", "made"]]);
      }
    });
  });
});
