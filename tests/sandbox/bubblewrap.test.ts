import {
  chmodSync,
  chownSync,
  closeSync,
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { atLeast } from "../../src/core/version.js";
import { Bubblewrap } from "../../src/sandbox/bubblewrap/bubblewrap.js";
import type { Sandbox } from "../../src/sandbox/sandbox.js";
import { findBubblewrap, openSandbox } from "../../src/toolchain/sandboxes/open.js";
import { conforms } from "./conformance.js";
import { type Hosted, hostedSandbox } from "./hosted.js";
import { isSleeping, openFolder, PATIENCE, processesWith, quietHost, uniqueSeconds } from "./support.js";

const ORDINARY_USER = 54321;
const isRoot = process.getuid?.() === 0;
const found = await findBubblewrap(() => {});
const run = async (sandbox: Sandbox, ...argv: string[]) =>
  sandbox.run(await sandbox.prepare({ mounts: [] }), { argv, limits: { seconds: 600 } });

function capsOverlays(sandboxOf: () => Sandbox, user?: number): void {
  it.runIf(atLeast(found.version, "0.11"))("holds the writes to all of a project's overlays to one limit", async () => {
    const [path, snapshot] = [openFolder(), openFolder()];
    mkdirSync(join(path, "packages"));
    if (user) for (const folder of [snapshot, join(path, "packages")]) chownSync(folder, user, user);
    const image = await sandboxOf().prepare({ mounts: [], project: { path, snapshot, shared: ["packages"] } });
    const script = `stat -f -c %T . packages; ls /sys 2>&-
      for file in a packages/b c packages/d; do head -c 400000 /dev/zero >$file && echo $file; done`;
    const request = { argv: ["sh", "-c", script], limits: { diskBytes: 2 ** 20 } };
    const { stdout, stderr } = await sandboxOf().run(image, request);
    expect(String(stdout)).toBe("overlayfs\noverlayfs\na\npackages/b\n");
    expect(String(stderr)).toContain("No space left on device");
  });
}

describe("as the current user", () => {
  let sandbox: Sandbox;
  beforeAll(async () => {
    sandbox = await openSandbox(quietHost);
  });
  conforms(() => sandbox);
  capsOverlays(() => sandbox);

  it("allows no further user namespace", async ({ skip }) => {
    if (!atLeast(found.version, "0.8")) skip();
    expect(`${(await run(sandbox, "unshare", "--user", "true")).stderr}`).toContain("unshare failed");
  });

  it("rejects a run whose sandbox was killed from outside", async () => {
    const seconds = uniqueSeconds();
    const running = run(sandbox, "sleep", seconds);
    await vi.waitUntil(() => isSleeping(seconds), PATIENCE);
    for (const { pid, argv } of processesWith(seconds)) if (argv[3] === "init") process.kill(pid, "SIGKILL");
    await expect(running).rejects.toThrow("The sandbox died");
  });

  it("does not take a busy host for a slow program", async () => {
    const image = await sandbox.prepare({ mounts: [] });
    const seconds = `0.${uniqueSeconds().replace("600.", "3")}`;
    const running = sandbox.run(image, { argv: ["sleep", seconds], limits: { seconds: 1.5 } });
    await vi.waitUntil(() => isSleeping(seconds), { ...PATIENCE, interval: 5 });
    await new Promise(setImmediate);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1600);
    expect((await running).status).toBe(0);
  });

  it("names a missing mount, and files that do not fit", async () => {
    await expect(sandbox.prepare({ mounts: ["/no/such"] })).rejects.toThrow("/no/such");
    if (!sandbox.enforces.includes("diskBytes")) return;
    const request = { argv: ["true"], files: { a: Buffer.alloc(2 ** 21) }, limits: { diskBytes: 2 ** 20 } };
    await expect(sandbox.run(await sandbox.prepare({ mounts: [] }), request)).rejects.toThrow(/died: tar: a:/);
  });
});

describe.runIf(isRoot)("as an ordinary user", () => {
  const folder = mkdtempSync(join(tmpdir(), "fixhunt-test-"));
  let sandbox: Hosted;
  beforeAll(async () => {
    // The cache may lie under root's private home.
    const bwrap = found.bwrap.startsWith("/usr/") ? found.bwrap : join(folder, "bwrap");
    chmodSync(folder, 0o755);
    copyFileSync(found.bwrap, join(folder, "bwrap"));
    sandbox = await hostedSandbox({ ...found, bwrap, user: ORDINARY_USER });
    expect(readFileSync(`/proc/${sandbox.host.pid}/status`, "utf8")).toContain(`Uid:\t${ORDINARY_USER}`);
  });
  afterAll(() => {
    sandbox.host.kill();
    rmSync(folder, { recursive: true });
  });
  conforms(() => sandbox);
  capsOverlays(() => sandbox, ORDINARY_USER);
});

it("works with only the options of bubblewrap 0.6, and then claims no disk limit", async () => {
  const sandbox = new Bubblewrap(found.bwrap, "0.6.1");
  expect(sandbox.enforces).not.toContain("diskBytes");
  expect(`${(await run(sandbox, "echo", "hi")).stdout}`).toBe("hi\n");
});

it("hides a descriptor that fixhunt inherited", async () => {
  const descriptor = openSync(import.meta.filename, "r");
  const sandbox = await hostedSandbox({ ...found, descriptor });
  onTestFinished(() => void sandbox.host.kill());
  closeSync(descriptor);
  const listing = `${(await run(sandbox, "ls", "-l", "/proc/self/fd/")).stdout}`;
  expect(listing).toContain("/dev/null");
  expect(listing).not.toContain(import.meta.filename);
});

it.each(["SIGINT", "SIGKILL"] as const)("leaves nothing after %s, however far each run had got", async (signal) => {
  const sandbox = await hostedSandbox(found);
  const seconds = uniqueSeconds();
  const image = await sandbox.prepare({ mounts: [] });
  const start = () => void sandbox.run(image, { argv: ["sleep", seconds], limits: { seconds: 600 } });
  start();
  await vi.waitUntil(() => isSleeping(seconds), PATIENCE);
  const running = processesWith(seconds).length;
  for (let runs = 0; runs < 20; runs++) start();
  await vi.waitUntil(() => processesWith(seconds).length > running, { ...PATIENCE, interval: 1 });
  // To the whole group, as a terminal sends Ctrl-C.
  process.kill(-Number(sandbox.host.pid), signal);
  await vi.waitFor(() => expect(processesWith(seconds)).toEqual([]), PATIENCE);
});
