import type { Static, TSchema } from "@sinclair/typebox";
import { joined } from "../../core/host.js";
import { validated } from "../../core/schema.js";
import { retryAfterSeconds, ServiceError } from "../failure.js";
import { type Hit, shortLine } from "./hits.js";

const TIMEOUT_SECONDS = 10;

export interface SearchRequest {
  /** Names the search where it fails. */
  name: string;
  url: string;
  /** JSON, for a POST. */
  body?: string;
}

export interface Reply {
  status: number;
  headers: Headers;
  /** Undefined where it is not JSON. */
  body: unknown;
}

export interface Page {
  hits: Hit[];
  /** Why hits may be missing. */
  gap?: string;
}

/** What one search service is sent, and what its replies mean. */
export interface SearchService {
  perMinute: number;
  headers: Record<string, string>;
  requests(repository: string, keywords: string): SearchRequest[];
  /** Throws a ServiceError for a failure. */
  read(reply: Reply): Page;
  /** How long until there are requests to spend again, where a reply says that none are left. */
  exhaustedSeconds?(headers: Headers): number | undefined;
}

export const baseUrl = (setting: string | undefined, usual: string): string =>
  (setting?.trim() || usual).replace(/\/+$/, "");

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export async function send({ url, body }: SearchRequest, headers: Record<string, string>, signal: AbortSignal) {
  const timeout = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  try {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      headers,
      body,
      // Neither a key nor a query follows a redirect.
      redirect: "manual",
      signal: joined(signal, timeout),
    });
    return { status: response.status, headers: response.headers, body: parsed(await response.text()) } satisfies Reply;
  } catch (error) {
    // The error's own message can quote a header, and so a key.
    const code = (error as { cause?: { code?: string } }).cause?.code ?? "check the URL and the key";
    throw new ServiceError(timeout.aborted ? `no reply in ${TIMEOUT_SECONDS} s` : `no reply (${code})`, {
      retry: true,
    });
  }
}

export function bodyOf<T extends TSchema>(schema: T, { body }: Reply): Static<T> {
  try {
    return validated(schema, body, "reply");
  } catch {
    throw new ServiceError("malformed reply", { retry: true });
  }
}

/** A status among `final` means that asking again is of no use, whatever the query. */
export function refusal({ status, headers }: Reply, message: unknown, final: number[]): ServiceError {
  const afterSeconds = final.includes(status) ? Number.POSITIVE_INFINITY : retryAfterSeconds(headers);
  const said = typeof message === "string" ? ` (${shortLine(message)})` : "";
  return new ServiceError(`HTTP ${status}${said}`, { status, retry: status >= 500, afterSeconds });
}
