// Serves a real sandbox to its parent, so that tests can change its user, signal it and hand it descriptors.
import { Bubblewrap } from "../../src/sandbox/bubblewrap/bubblewrap.js";
import { openContainer } from "../../src/toolchain/sandboxes/container.js";
import type { Call } from "./hosted.js";

const [bwrap = "", version = "", user] = process.argv.slice(2);
if (user) {
  process.setgroups?.([]);
  process.setgid?.(Number(user));
  process.setuid?.(Number(user));
}
const host = { note: () => {}, signal: new AbortController().signal };
const sandbox = bwrap ? new Bubblewrap(bwrap, version) : await openContainer(host);
const aborters = new Map<number, AbortController>();

process.on("message", (call: Call & { id: number }) => {
  if (call.method === "abort") return aborters.get(call.id)?.abort();
  const aborter = new AbortController();
  aborters.set(call.id, aborter);
  const answer =
    call.method === "prepare"
      ? sandbox.prepare(call.recipe)
      : sandbox.run(call.image, { ...call.request, signal: aborter.signal });
  answer.then(
    (value) => process.send?.({ id: call.id, value }),
    (error) => process.send?.({ id: call.id, error: { message: error.message, exitCode: error.exitCode } }),
  );
});
process.send?.({ name: sandbox.name, enforces: sandbox.enforces, guest: sandbox.guest });
