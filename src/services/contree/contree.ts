import { setTimeout as sleep } from "node:timers/promises";
import type { TSchema } from "@sinclair/typebox";
import { sha256 } from "../../core/digest.js";
import { retryAfterSeconds, ServiceError } from "../failure.js";
import { type Account, ask, LostAnswerError, patiently, type Request, send } from "./http.js";
import { Identified, Identity, isOver, Operation, type Spawn } from "./shapes.js";

const POLL = { firstMs: 20, factor: 1.4, longestMs: 1000 };
/** An operation also waits in a queue and boots, and the service notices its timeout late. */
const GRACE_SECONDS = 120;
const CANCEL = { seconds: 10, retries: 3 };
const IMPORT_SECONDS = 900;

/** What became of an operation. */
export type Ending =
  | { operation: Operation; error?: undefined }
  /** It failed to start, was lost or was cancelled. `operation` is its final record, if one was seen. */
  | { operation?: Operation; error: unknown; mayHaveRun: boolean };

const statusOf = (error: unknown) => (error instanceof ServiceError ? error.details.status : undefined);

/** A client for Token Factory Sandboxes, where an operation boots one VM from an image and runs one command. */
export class Contree {
  readonly #account: Account;

  constructor(account: Account) {
    this.#account = account;
  }

  async whoami(signal?: AbortSignal): Promise<Identity> {
    return (await this.#ask({ method: "GET", path: "whoami", signal }, Identity)).value;
  }

  imageTagged(tag: string, signal?: AbortSignal): Promise<string | undefined> {
    return this.#find(`inspect/?${new URLSearchParams({ tag })}`, signal);
  }

  async tag(image: string, tag: string, signal?: AbortSignal): Promise<void> {
    await this.#ask({ method: "PATCH", path: `images/${image}/tag`, body: { tag }, signal }, Identified);
  }

  /** Gives the file's id. Content that the service has already is not sent again. */
  async upload(content: Uint8Array, signal?: AbortSignal): Promise<string> {
    const stored = () => this.#find(`files/${sha256(content)}`, signal);
    const request = { method: "POST", path: "files", body: content, isTransfer: true, signal } as const;
    const known = await stored();
    if (known) return known;
    try {
      return (await this.#ask(request, Identified)).value.uuid;
    } catch (error) {
      const arrived = error instanceof LostAnswerError && (await stored());
      if (arrived) return arrived;
      throw error;
    }
  }

  async download(image: string, file: string, signal?: AbortSignal): Promise<Buffer> {
    const path = `inspect/${image}/download?${new URLSearchParams({ path: file })}`;
    return (await patiently(() => send(this.#account, { method: "GET", path, isTransfer: true, signal }), signal))
      .bytes;
  }

  /** `reference` is as for `docker pull`, with its registry. */
  importImage(reference: string, tag: string, signal: AbortSignal): Promise<Ending> {
    const body = { registry: { url: `docker://${reference}` }, tag, timeout: IMPORT_SECONDS };
    return this.#operate("images/import", body, signal);
  }

  spawn(spawn: Spawn, signal: AbortSignal): Promise<Ending> {
    return this.#operate("instances", spawn, signal);
  }

  /** Starts an operation and sees it to its end. Whatever keeps it from that cancels it. */
  async #operate(path: string, body: { timeout: number }, signal: AbortSignal): Promise<Ending> {
    let starting: Promise<string> | undefined;
    // An abort ends the waits between attempts but no attempt, whose answer names what to cancel.
    const start = () => {
      signal.throwIfAborted();
      starting = ask(this.#account, { method: "POST", path, body }, Identified).then(({ value }) => value.uuid);
      return starting;
    };
    try {
      return { operation: await this.#follow(await patiently(start, signal), body.timeout + GRACE_SECONDS, signal) };
    } catch (cause) {
      const error = signal.aborted ? signal.reason : cause;
      const started = await starting?.catch((refusal: Error) => refusal);
      if (typeof started !== "string") return { error, mayHaveRun: started instanceof LostAnswerError };
      return { error, mayHaveRun: true, operation: await this.#cancel(started).catch(() => undefined) };
    }
  }

  async #follow(id: string, seconds: number, signal: AbortSignal): Promise<Operation> {
    const deadline = performance.now() + seconds * 1000;
    for (let pauseMs = POLL.firstMs; performance.now() < deadline; pauseMs *= POLL.factor) {
      const { value, headers } = await this.#ask({ method: "GET", path: `operations/${id}`, signal }, Operation);
      if (isOver(value)) return value;
      const waitMs = Math.max(Math.min(pauseMs, POLL.longestMs), (retryAfterSeconds(headers) ?? 0) * 1000);
      await sleep(Math.min(waitMs, seconds * 1000), undefined, { signal });
    }
    throw new ServiceError(`an operation did not end within ${seconds} s`);
  }

  async #cancel(id: string): Promise<Operation> {
    const signal = AbortSignal.timeout(CANCEL.seconds * 1000);
    const request = { method: "DELETE", path: `operations/${id}`, signal } as const;
    await patiently(() => send(this.#account, request), signal, CANCEL.retries).catch((error) => {
      // 409: it has ended by itself.
      if (statusOf(error) !== 409) throw error;
    });
    return this.#follow(id, CANCEL.seconds, signal);
  }

  async #find(path: string, signal?: AbortSignal): Promise<string | undefined> {
    try {
      return (await this.#ask({ method: "GET", path, signal }, Identified)).value.uuid;
    } catch (error) {
      if (statusOf(error) === 404) return undefined;
      throw error;
    }
  }

  #ask<T extends TSchema>(request: Request, schema: T) {
    return patiently(() => ask(this.#account, request, schema), request.signal);
  }
}
