import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import type { Limits, RunRequest, Sandbox } from "../../src/sandbox/sandbox.js";
import { isSleeping, openFolder, PATIENCE, processesWith, uniqueSeconds } from "./support.js";

const MB = 2 ** 20;

// Set on import, so that every process that hosts a sandbox starts with it.
const DECOY = "a-decoy-secret";
process.env.FIXHUNT_TEST_DECOY = DECOY;

/** What every back end must do. */
export function conforms(sandbox: () => Sandbox): void {
  async function bash(script: string, request: Partial<RunRequest> = {}, mounts: string[] = []) {
    const result = await sandbox().run(await sandbox().prepare({ mounts }), {
      argv: ["bash", "-c", script],
      ...request,
    });
    return { ...result, stdout: `${result.stdout}`, stderr: `${result.stderr}` };
  }
  const setupError = (text: string) => ({ exitCode: 2, message: expect.stringContaining(text) });
  const itLimits = (limit: keyof Limits, title: string, test: () => Promise<void>) =>
    it(title, ({ skip }) => (sandbox().enforces.includes(limit) ? test() : skip()));

  describe("running", () => {
    it("gives both streams and the status", async () => {
      expect(await bash("echo out; echo err >&2; exit 3")).toEqual({
        status: 3,
        stdout: "out\n",
        stderr: "err\n",
        truncated: false,
        files: new Map(),
      });
    });

    it.each([
      ["exit 127", 127],
      ["no-such-command; exit", 127],
      ["kill -SEGV $$", 139],
      ["kill -INT $$", 130],
      ["kill -KILL $PPID; sleep 9", 137],
    ])("reports `%s` as %i", async (script, status) => {
      expect((await bash(script)).status).toBe(status);
    });

    it.each(["no-such-command", "./no-interpreter"])("rejects %s, which cannot start", async (command) => {
      const run = bash("", { argv: [command], files: { "no-interpreter": "#!/no/such/shell\n" } });
      await expect(run).rejects.toMatchObject(setupError(`Could not start ${command}`));
    });

    it("passes arguments and variables untouched, with an empty stdin", async () => {
      const odd = "a 'b' \"c\" $d\n*=é";
      const argv = ["/bin/sh", "-c", 'printf "%s|" "$@" "$ODD" "$PATH"; /bin/cat', "sh", odd, "", "--"];
      const { stdout } = await bash("", { argv, env: { ODD: odd, PATH: "/x" }, files: { a: "a" }, collect: true });
      expect(stdout).toBe(`${odd}||--|${odd}|/x|`);
    });

    it("has the same process id, folder and PATH on every run", async () => {
      const requests = [{}, { files: { a: "" } }, { collect: true }, { env: { A: "b" } }];
      const results = await Promise.all([...requests, ...requests].map((each) => bash("echo $$ $PWD $PATH", each)));
      expect([...new Set(results.map(({ stdout }) => stdout))]).toEqual([expect.stringMatching(/ \/usr\/bin:\/bin\n/)]);
    });
  });

  describe("files", () => {
    it("carries any name and any bytes in and out", async () => {
      const files = {
        "-a b\\n\n.py": Buffer.from("é"),
        ".hidden/empty": Buffer.alloc(0),
        ["n".repeat(100)]: Buffer.alloc(512, 1),
        [`${"é".repeat(90)}/${"n".repeat(200)}`]: Buffer.from(Array.from({ length: 300_000 }, (_, at) => at % 256)),
      };
      const hex = (entries: Iterable<[string, Buffer]>) =>
        new Map([...entries].map(([name, bytes]) => [name, bytes.toString("hex")]));
      expect(hex((await bash("true", { files, collect: true })).files)).toEqual(hex(Object.entries(files)));
    });

    it("carries a batch", async () => {
      const files = Object.fromEntries(Array.from({ length: 2000 }, (_, index) => [`${index}.py`, `é${index}`]));
      const result = await bash("true", { files, collect: true });
      expect(Object.fromEntries([...result.files].map(([name, bytes]) => [name, `${bytes}`]))).toEqual(files);
    });

    it("runs a file that was passed in, and starts the next run empty", async () => {
      expect((await bash("", { argv: ["./a"], files: { a: "#!/bin/sh\n>/tmp/b; echo hi" } })).stdout).toBe("hi\n");
      expect((await bash("find . /tmp -type f")).stdout).toBe("");
    });

    it("collects regular files only, whatever the status or their mode", async () => {
      const script =
        "echo a >a; ln a hard; ln -s /etc/passwd soft; ln -s /etc up; mkfifo f; mkdir d; cp a d; chmod 0 d/a d";
      const { status, files } = await bash(`${script}; exit 4`, { collect: true });
      expect(status).toBe(4);
      expect(files).toEqual(new Map(["a", "hard", "d/a"].map((name) => [name, Buffer.from("a\n")])));
    });

    it.each(["../a", "/a", "a/../../b", ""])("rejects the name %j", async (name) => {
      await expect(bash("true", { files: { [name]: "" } })).rejects.toMatchObject(setupError("relative path"));
    });
  });

  describe("isolation", () => {
    it("has no network", async () => {
      const listener = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
      onTestFinished(() => void listener.close());
      await once(listener, "listening");
      const { stderr } = await bash(`: </dev/tcp/127.0.0.1/${(listener.address() as AddressInfo).port}`);
      expect(stderr).toContain("Connection refused");
    });

    it("shows no variable of the host", async () => {
      const { stdout } = await bash("env; cat /proc/[0-9]*/environ");
      expect(stdout).toContain("PATH=");
      expect(stdout).not.toContain(DECOY);
    });

    it("shows only what is mounted, read-only", async () => {
      const [shown, hidden] = [openFolder(), openFolder()];
      writeFileSync(join(shown, "a"), "shown");
      writeFileSync(join(hidden, "a"), "hidden");
      const { stdout, stderr } = await bash(`cat ${shown}/a ${hidden}/a; touch ${shown}/b`, {}, [shown]);
      expect([stdout, readdirSync(shown)]).toEqual(["shown", ["a"]]);
      expect(stderr).toMatch(/touch: .*(Read-only file system|Permission denied)/);
    });

    it("cannot change a device node, but can use it", async () => {
      // Sets the mode that the node already has, so a failure of this test does no harm.
      const { stdout, stderr } = await bash("echo >/dev/null && echo used; chmod --reference=/dev/null /dev/null");
      expect(stdout).toBe("used\n");
      expect(stderr).toMatch(/not permitted|Read-only/);
    });
  });

  describe("limits", () => {
    itLimits("seconds", "ends on time, keeps the output and leaves no process", async () => {
      const seconds = uniqueSeconds();
      const script = `echo so far; >a; trap '' TERM; setsid sleep ${seconds} & sleep ${seconds}`;
      const result = await bash(script, { limits: { seconds: 1 }, collect: true });
      expect(result).toMatchObject({ status: "timeout", stdout: "so far\n", files: new Map() });
      expect(processesWith(seconds)).toEqual([]);
    });

    it.each([true, false])("does not wait for a background process (collect: %s)", async (collect) => {
      const seconds = uniqueSeconds();
      expect((await bash(`setsid sleep ${seconds} &`, { collect })).status).toBe(0);
      expect(processesWith(seconds)).toEqual([]);
    });

    it.each(["at once", "while running"])("leaves no process when aborted %s", async (when) => {
      const [seconds, aborter, reason] = [uniqueSeconds(), new AbortController(), new Error("enough")];
      const image = await sandbox().prepare({ mounts: [] });
      const run = sandbox().run(image, { argv: ["sleep", seconds], limits: { seconds: 600 }, signal: aborter.signal });
      if (when !== "at once") await vi.waitUntil(() => isSleeping(seconds), PATIENCE);
      aborter.abort(reason);
      await expect(run).rejects.toBe(reason);
      expect(processesWith(seconds)).toEqual([]);
    });

    itLimits("memoryBytes", "limits memory", async () => {
      const allocate = (size: string) =>
        bash(`dd if=/dev/zero of=/dev/null count=1 bs=${size}`, { limits: { memoryBytes: 32 * MB } });
      expect([(await allocate("8M")).status, (await allocate("64M")).status]).toEqual([0, 1]);
    });

    itLimits("processes", "limits the processes of each sandbox by itself", async () => {
      // Each `timeout` forks once, and exits 125 if it cannot.
      const chain = (length: number) =>
        bash(`exec ${"timeout 9 ".repeat(length - 1)} sleep 0.2`, { limits: { processes: 4 } });
      const results = await Promise.all([4, 4, 4, 5].map(chain));
      expect(results.map(({ status }) => status)).toEqual([0, 0, 0, 125]);
    });

    it("does not count orphans that have ended", async () => {
      const argv = ["sh", "-ec", "for n in $(seq 30); do (true &); sleep 0.01; done"];
      expect(await bash("", { argv, limits: { processes: 16 } })).toMatchObject({ status: 0, stderr: "" });
    });

    itLimits("diskBytes", "limits every writable folder", async () => {
      const script =
        "for d in . /tmp /dev/shm; do for n in 1 2; do head -c 600K /dev/zero >$d/$n; echo -n $?; done; done";
      expect((await bash(`${script}; touch /a /dev/a || echo -n x`, { limits: { diskBytes: MB } })).stdout).toBe(
        "010101x",
      );
    });

    it("does not collect sparse files that add up to more than the disk", async () => {
      const result = await bash("truncate -s 1M {1..20}", { limits: { diskBytes: MB }, collect: true });
      expect([result.truncated, result.files.size]).toEqual([true, 0]);
    });

    itLimits("outputBytes", "cuts each stream and ends the run", async () => {
      const limits = { outputBytes: 6, seconds: 600 };
      expect(await bash("yes", { limits })).toMatchObject({ stdout: "y\ny\ny\n", truncated: true });
      expect(await bash("yes >&2", { limits })).toMatchObject({ stderr: "y\ny\ny\n", truncated: true });
      expect(await bash("echo 12345", { limits })).toMatchObject({ status: 0, truncated: false });
    });
  });
}
