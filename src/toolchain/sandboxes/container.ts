import { SetupError } from "../../core/errors.js";
import type { Host } from "../../core/host.js";
import { Container } from "../../sandbox/container/container.js";
import { Engine } from "../../sandbox/container/engine.js";
import { PLAIN_IMAGE, type Sandbox } from "../../sandbox/sandbox.js";
import { type Failure, listFailures } from "../cache.js";
import { imageOf } from "../guest.js";
import { onPath } from "../run.js";

/** The first client whose engine answers. */
export async function openContainer(host: Host): Promise<Sandbox> {
  const failures: Failure[] = [];
  for (const name of ["podman", "docker"]) {
    try {
      const [client] = onPath(name);
      if (!client) throw new Error("it is not on PATH");
      return new Container(await Engine.open(client), imageOf({ image: PLAIN_IMAGE }), host);
    } catch (error) {
      failures.push({ source: name, error: error as Error });
    }
  }
  throw new SetupError(
    `A container needs Podman or Docker.\n${listFailures(failures)}\n` +
      "Install one and start its engine: `podman machine start` on macOS, or Docker Desktop or the docker service.",
  );
}
