import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import type { Image, Recipe, RunRequest, Sandbox } from "../../src/sandbox/sandbox.js";

export type Call =
  { method: "prepare"; recipe: Recipe } | { method: "run"; image: Image; request: RunRequest } | { method: "abort" };

export interface Hosted extends Sandbox {
  host: ChildProcess;
}

export interface Hosting {
  /** Without these, the sandbox is a container. */
  bwrap?: string;
  version?: string;
  user?: number;
  env?: NodeJS.ProcessEnv;
  /** Left open in the host under a high number, as a shell's `exec 40<file` would. */
  descriptor?: number;
}

/** A real sandbox that lives in another process. */
export async function hostedSandbox({ bwrap = "", version = "", user, env, descriptor }: Hosting): Promise<Hosted> {
  const host = fork(join(import.meta.dirname, "host-process.ts"), [bwrap, version, `${user ?? ""}`], {
    execArgv: ["--import", "tsx"],
    serialization: "advanced",
    detached: true,
    env,
    stdio: ["ignore", "inherit", "inherit", "ipc", ...Array<"ignore">(36).fill("ignore"), descriptor ?? "ignore"],
  }).setMaxListeners(0);
  const [description] = await once(host, "message");
  let calls = 0;
  const call = <T>(message: Call, signal?: AbortSignal) =>
    new Promise<T>((resolve, reject) => {
      const id = calls++;
      host.on("message", (answer: { id: number; value: T; error?: object }) => {
        if (answer.id !== id) return;
        if (answer.error) reject(signal?.reason ?? Object.assign(new Error(), answer.error));
        else resolve(answer.value);
      });
      host.send({ id, ...message });
      signal?.addEventListener("abort", () => host.send({ id, method: "abort" }));
    });
  return {
    ...description,
    host,
    prepare: (recipe) => call({ method: "prepare", recipe }),
    run: (image, { signal, ...request }) => call({ method: "run", image, request }, signal),
  };
}
