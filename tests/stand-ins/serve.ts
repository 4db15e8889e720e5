import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

export interface Received {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: Buffer;
  /** `performance.now()` when it arrived. */
  at: number;
}

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  /** Text and bytes go as they are, and anything else as JSON. */
  body?: unknown;
  /** Drops the connection instead of answering. */
  drop?: boolean;
}

type Answer = (request: Received) => Reply | Promise<Reply>;

/** A real HTTP server on loopback. Each of `faults`, in turn, answers one request in place of `answer`. */
export async function serve(answer: Answer) {
  const requests: Received[] = [];
  const faults: (Reply | Answer | undefined)[] = [];
  const server = createServer(async (incoming, response) => {
    const { method = "", url = "", headers } = incoming;
    const request = { method, url: new URL(url, origin), headers, body: await buffer(incoming), at: performance.now() };
    requests.push(request);
    const chosen = faults.shift() ?? answer;
    const reply = typeof chosen === "function" ? await chosen(request) : chosen;
    if (reply.drop) return void response.destroy();
    const { body = "" } = reply;
    response.writeHead(reply.status ?? 200, { "content-type": "application/json", ...reply.headers });
    response.end(typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { origin, requests, faults, close };
}
