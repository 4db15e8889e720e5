import { once } from "node:events";
import { connect, createServer } from "node:net";
import { networkInterfaces } from "node:os";
import { execa } from "execa";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../src/core/paths.js";
import { isOwnAccount, isOwnByLsof } from "../../src/server/peer.js";
import { onPath } from "../../src/toolchain/run.js";
import { freshHome } from "../report/scratch.js";
import { serving } from "../support/server.js";
import { storeCheck } from "../support/stored.js";

const isRoot = process.getuid() === 0;
const NOBODY = { uid: 65534, gid: 65534, cwd: "/" };

beforeEach(() => void freshHome());

async function listening(host: string) {
  const server = createServer({ allowHalfOpen: true }).listen(0, host);
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const accepted = once(server, "connection").then(([socket]) => socket);
  onTestFinished(async () => void (await accepted).destroy());
  return { port: server.address().port, accepted };
}

test.runIf(isRoot)("a server that is not hosted answers its own account, and no other", async () => {
  await storeCheck({ program: "private_text = 1\n" });
  const { url, api } = await serving();
  const curl = async (as: object, ...args: string[]) =>
    (await execa("curl", ["-sq", "--noproxy", "*", "-w", " %{http_code}", ...args], as)).stdout;
  expect(await curl({}, `${url}/api/runs/1`)).toMatch(/private_text.* 200$/);
  const start = ["-H", "Content-Type: application/json", "-d", '{"command":"hunt","rule":"FURB129"}'];
  for (const [path, ...args] of [["/api/runs/1"], ["/api/runs/1/events"], ["/runs/1"], ["/api/runs", ...start]]) {
    const answer = await curl(NOBODY, url + path, ...args);
    expect(answer).toMatch(/only the account that started it.* 403$/s);
    expect(answer).not.toContain("private_text");
  }
  expect((await api("GET", "/api/runs")).body.runs).toHaveLength(1);
});

describe.each([
  ["the kernel's tables", isOwnAccount, true],
  ["lsof", isOwnByLsof, onPath("lsof").length > 0],
])("by %s", (_, isOwn, isPossible) => {
  test.runIf(isPossible).for([
    ["127.0.0.1", "127.0.0.1"],
    ["127.0.0.1", "::ffff:127.0.0.1"],
    ["::1", "::1"],
  ])("a connection to %s, made to %s, is our own", async ([host, target], { skip }) => {
    if (target.includes(":") && !JSON.stringify(networkInterfaces()).includes('"::1"')) skip();
    const { port, accepted } = await listening(host);
    const client = connect(port, target).on("error", () => {});
    onTestFinished(() => void client.destroy());
    expect(await isOwn(await accepted)).toBe(true);
  });

  test.runIf(isPossible && isRoot)(
    "another account's is not, also once it is closed and listed as root's",
    async () => {
      const { port, accepted } = await listening("127.0.0.1");
      const client = execa("bash", ["-c", `exec 3<>/dev/tcp/127.0.0.1/${port}; read -r _`], {
        ...NOBODY,
        reject: false,
      });
      expect(await isOwn(await accepted)).toBe(false);
      client.stdin.end();
      await client;
      expect(await isOwn(await accepted).catch(() => false)).toBe(false);
    },
  );
});

test.runIf(isRoot)("a server that cannot tell accounts apart does not start", async () => {
  const script = 'mount -t tmpfs none /proc/$$/net && PATH= exec "$@"';
  const command = [process.execPath, packagePath("dist", "fixhunt.cjs"), "serve", "--port", "0"];
  const options = { reject: false, timeout: 60_000 };
  const { exitCode, stderr } = await execa("unshare", ["-m", "sh", "-c", script, "sh", ...command], options);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("set FIXHUNT_ACCESS_CODES")]);
});
