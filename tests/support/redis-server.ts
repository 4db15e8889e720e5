import { on, once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { execa } from "execa";

export const PASSWORD = "correct-horse-battery";

/** Starts a redis-server with a password on loopback. It writes no file. */
export async function startRedisServer() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  const args = ["--bind", "127.0.0.1", "--port", `${port}`, "--requirepass", PASSWORD, "--save", ""];
  const server = execa("redis-server", args, { reject: false, cwd: tmpdir() });
  async function stop() {
    server.kill();
    await server;
  }
  for await (const [chunk] of on(server.stdout, "data", { close: ["close"] }))
    if (/Ready to accept/.test(chunk)) return { url: `redis://:${PASSWORD}@127.0.0.1:${port}`, stop };
  throw new Error(`redis-server did not start: ${(await server).message}`);
}
