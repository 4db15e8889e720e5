import type { Static, TSchema } from "@sinclair/typebox";
import { SetupError } from "../../core/errors.js";
import { joined } from "../../core/host.js";
import { validated } from "../../core/schema.js";
import { isHttpUrl } from "../../core/text.js";
import { retryAfterSeconds, retrying, ServiceError } from "../failure.js";
import { keyNamed } from "../keys.js";

const DEFAULT_URL = "https://api.tokenfactory.nebius.com/sandboxes/v1";
const PROJECT_NAMES = ["NEBIUS_PROJECT_ID", "CONTREE_PROJECT", "NEBIUS_AI_PROJECT"];
const PATIENCE = { retries: 9, longestWaitSeconds: 60 };
const REQUEST_SECONDS = 30;
const TRANSFER_SECONDS = 900;
/** These say that nothing was started. */
const COME_BACK_LATER = [425, 429];

export interface Account {
  /** Ends with a slash. */
  url: string;
  key: string;
  project: string;
}

export function accountFromEnvironment(): Account {
  const key = keyNamed("NEBIUS_API_KEY");
  const project = PROJECT_NAMES.map((name) => process.env[name]?.trim()).find(Boolean);
  const url = (process.env.FIXHUNT_SANDBOX_URL?.trim() || DEFAULT_URL).replace(/\/*$/, "/");
  if (!key) throw new SetupError("The nebius sandbox needs a Token Factory key in NEBIUS_API_KEY.");
  if (!project) throw new SetupError("The nebius sandbox needs the id of the key's project in NEBIUS_PROJECT_ID.");
  if (!isHttpUrl(url)) {
    throw new SetupError(`FIXHUNT_SANDBOX_URL must be an address such as ${DEFAULT_URL}.`);
  }
  return { url: new URL(url).href, key, project };
}

export interface Request {
  method: "GET" | "POST" | "PATCH" | "DELETE";
  /** From the account's address, with no leading slash. */
  path: string;
  /** Bytes go as they are, and anything else as JSON. */
  body?: object;
  isTransfer?: boolean;
  signal?: AbortSignal;
}

interface Answer {
  bytes: Buffer;
  headers: Headers;
}

/** A POST that may have taken effect, though no usable answer came. */
export class LostAnswerError extends ServiceError {}

/** A POST has no idempotency key, so a repeated one could run twice. */
const mishap = ({ method }: Request, message: string, details: ServiceError["details"] = {}) =>
  method === "POST" ? new LostAnswerError(message, details) : new ServiceError(message, { ...details, retry: true });

function complaintIn(bytes: Buffer): string {
  try {
    const { error } = JSON.parse(`${bytes}`);
    return typeof error === "string" ? error : (JSON.stringify(error) ?? `${bytes}`);
  } catch {
    return `${bytes}`;
  }
}

async function exchange({ key, project }: Account, url: URL, request: Request) {
  const { method, body, signal } = request;
  const isBytes = body instanceof Uint8Array;
  const patience = AbortSignal.timeout((request.isTransfer ? TRANSFER_SECONDS : REQUEST_SECONDS) * 1000);
  try {
    const response = await fetch(url, {
      method,
      headers: {
        authorization: `Bearer ${key}`,
        project,
        ...(body && { "content-type": isBytes ? "application/octet-stream" : "application/json" }),
      },
      body: isBytes ? (body as Uint8Array<ArrayBuffer>) : body && JSON.stringify(body),
      redirect: "manual",
      signal: signal ? joined(signal, patience) : patience,
    });
    return { status: response.status, headers: response.headers, bytes: Buffer.from(await response.arrayBuffer()) };
  } catch (error) {
    signal?.throwIfAborted();
    const { message, cause } = error as Error & { cause?: Error };
    throw mishap(request, `no answer from ${url.host}: ${cause?.message || message}`);
  }
}

/** One attempt. Of redirects it follows one, and only within the service, so that the key goes nowhere else. */
export async function send(account: Account, request: Request): Promise<Answer> {
  const url = new URL(request.path, account.url);
  let answer = await exchange(account, url, request);
  const location = answer.status >= 300 && answer.status < 400 && answer.headers.get("location");
  if (location && request.method === "GET") {
    const next = URL.canParse(location, url.href) ? new URL(location, url) : undefined;
    if (next?.origin !== url.origin) throw new ServiceError("it redirected to another host, which was not followed");
    answer = await exchange(account, next, request);
  }
  const { status, headers, bytes } = answer;
  if (status < 300) return answer;
  const message = `HTTP ${status}: ${complaintIn(bytes)}`;
  const details = { status, afterSeconds: retryAfterSeconds(headers) };
  if (status >= 500 || status === 410) throw mishap(request, message, details);
  throw new ServiceError(message, { ...details, retry: COME_BACK_LATER.includes(status) });
}

/** One attempt at an answer of this shape. */
export async function ask<T extends TSchema>(account: Account, request: Request, schema: T) {
  const { bytes, headers } = await send(account, request);
  try {
    return { value: validated(schema, JSON.parse(`${bytes}`), "it") as Static<T>, headers };
  } catch (error) {
    // JSON's own message quotes a piece of the text, and a piece of a key would not be hidden.
    throw mishap(request, `a malformed answer${error instanceof SetupError ? ` (${error.message})` : ""}`);
  }
}

export const patiently = <T>(attempt: () => Promise<T>, signal?: AbortSignal, retries = PATIENCE.retries): Promise<T> =>
  retrying(attempt, { ...PATIENCE, retries, signal });
