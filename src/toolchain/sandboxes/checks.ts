// Whether a sandbox keeps its promises. Each check gives what it saw, or throws the cause and the remedy.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chmod, mkdtemp, rm, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SetupError } from "../../core/errors.js";
import { DEFAULT_LIMITS, type Limits, type Sandbox } from "../../sandbox/sandbox.js";
import { localTool } from "../install.js";
import { probe } from "../run.js";

const LIMIT_NAMES: Record<keyof Limits, string> = {
  seconds: "time",
  memoryBytes: "memory",
  processes: "processes",
  diskBytes: "disk",
  outputBytes: "output",
};
const DO_NOT_USE = "Do not run fixhunt on this machine, and report this as a bug.";

export async function checkLimits({ enforces, guest }: Sandbox): Promise<string | { warning: string }> {
  const names = (limits: readonly (keyof Limits)[]) => limits.map((limit) => LIMIT_NAMES[limit]).join(", ");
  const missing = (Object.keys(DEFAULT_LIMITS) as (keyof Limits)[]).filter((limit) => !enforces.includes(limit));
  if (missing.length === 0) return names(enforces);
  const needs = guest
    ? "the engine's pids controller, or rootless Podman on Linux 5.14"
    : "bubblewrap 0.7 and Linux 5.14";
  return {
    warning: `${names(enforces)}; not ${names(missing)}.${guest?.remote ? "" : ` All need ${needs} or later.`}`,
  };
}

/** A guest has no Node of ours to run. */
export async function checkRoutes(sandbox: Sandbox): Promise<string> {
  const { status, stdout, stderr } = await sandbox.run(await sandbox.prepare({ mounts: [] }), {
    argv: ["sh", "-c", "cat /proc/net/route && { cat /proc/net/ipv6_route || true; }"],
  });
  if (status !== 0) throw new SetupError(`Cannot tell: the sandbox's routes are unreadable. ${stderr}`);
  const routes = `${stdout}`.split("\n").filter((line) => !/^(Iface|lo\s|$)|\slo$/.test(line));
  if (routes.length === 0) return "none: the sandbox has no route but to its own loopback";
  throw new SetupError(`The sandbox has a route to a network. ${DO_NOT_USE}`);
}

export async function checkNetwork(sandbox: Sandbox): Promise<string> {
  const listener = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(listener, "listening");
  try {
    const script = `
      const interfaces = Object.keys(require("os").networkInterfaces());
      const say = (reached) => console.log(JSON.stringify({ reached, interfaces }));
      const socket = require("net").connect(${(listener.address() as AddressInfo).port}, "127.0.0.1");
      socket.on("error", () => say(false)).on("connect", () => { say(true); socket.destroy(); });`;
    const { bin, mounts } = await localTool(process.execPath);
    // A failure to connect proves nothing unless the same script succeeds outside.
    if (!JSON.parse(await probe(bin, ["-e", script])).reached) {
      throw new SetupError("Cannot tell: loopback fails outside the sandbox too. Check the firewall.");
    }
    const result = await sandbox.run(await sandbox.prepare({ mounts }), { argv: [bin, "-e", script] });
    if (result.status !== 0) throw new SetupError(`Cannot tell: Node failed in the sandbox. ${result.stderr}`);
    const { reached, interfaces }: { reached: boolean; interfaces: string[] } = JSON.parse(`${result.stdout}`);
    if (reached) throw new SetupError(`The sandbox reached a listener on this machine. ${DO_NOT_USE}`);
    if (interfaces.some((name) => name !== "lo")) {
      throw new SetupError(`The sandbox has the interfaces ${interfaces.join(", ")}. ${DO_NOT_USE}`);
    }
    return "none: a listener on this machine is out of reach, and the only interface is the sandbox's own loopback";
  } finally {
    listener.close();
  }
}

export async function checkSecrets(sandbox: Sandbox): Promise<string> {
  const decoy = randomUUID();
  const folder = await mkdtemp(join(tmpdir(), "fixhunt-doctor-"));
  process.env.FIXHUNT_DECOY = decoy;
  try {
    // Open to all, so that only the sandbox can be what hides it.
    await chmod(folder, 0o755);
    await writeFile(join(folder, "decoy"), decoy);
    const { stdout } = await sandbox.run(await sandbox.prepare({ mounts: [] }), {
      argv: ["sh", "-c", 'env; cat /proc/1/environ "$1"', "sh", join(folder, "decoy")],
    });
    if (stdout.includes(decoy)) throw new SetupError(`The sandbox read a decoy secret. ${DO_NOT_USE}`);
    return "none: a decoy variable and a decoy file are out of reach";
  } finally {
    delete process.env.FIXHUNT_DECOY;
    await rm(folder, { recursive: true });
  }
}
