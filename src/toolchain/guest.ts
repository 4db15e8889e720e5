import type { Guest, Sandbox } from "../sandbox/sandbox.js";
import type { Runtime } from "./installation.js";

/** The Linux that a tool is installed for, where that is not this machine. */
export interface Platform {
  arch: Guest["arch"];
  /** The version of its Node.js, if that is its interpreter. */
  node?: string;
}

/** An image is taken to have the glibc of Debian 12, or a later one. */
export const GLIBC_MINOR = 36;

export const platformOf = ({ guest }: Sandbox, runtime?: { command: string; version: string }): Platform | undefined =>
  guest && { arch: guest.arch, node: runtime?.command === "node" ? runtime.version : undefined };

/** Whether what was built for this machine is also built for the guest. */
export const isLikeThisMachine = ({ arch }: Platform): boolean => process.platform === "linux" && process.arch === arch;

export const imageOf = ({ image }: Pick<Runtime, "image">): string => process.env.FIXHUNT_IMAGE || image;

/** The same sandbox, in which every image starts from the one that holds this interpreter. */
export function withImageOf(runtime: Runtime, sandbox: Sandbox): Sandbox {
  const { name, enforces, guest } = sandbox;
  if (!guest) return sandbox;
  const base = imageOf(runtime);
  return {
    name,
    enforces,
    guest,
    prepare: (recipe) => sandbox.prepare({ base, ...recipe }),
    run: (image, request) => sandbox.run(image, request),
  };
}
