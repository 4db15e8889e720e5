import { SetupError } from "../core/errors.js";
import type { Host } from "../core/host.js";
import type { Sandbox } from "./sandbox.js";

export async function openNebius(_host: Host): Promise<Sandbox> {
  throw new SetupError("The nebius sandbox is not built yet.");
}
