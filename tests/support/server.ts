import { EventSourceParserStream } from "eventsource-parser/stream";
import { onTestFinished } from "vitest";
import { fixhunt } from "./cli.js";
import { mustBeDescribed } from "./openapi.js";

/** Starts `fixhunt serve` on a free port for one test, in the FIXHUNT_HOME that is set. */
export async function serving(...args: string[]) {
  const server = fixhunt("serve", "--port", "0", "--json", ...args);
  const stop = (signal: NodeJS.Signals = "SIGTERM") => server.kill(signal) && server;
  onTestFinished(async () => void (await stop()));
  const line = await new Promise((resolve, reject) => {
    server.stdout.once("data", resolve);
    server.then(({ stderr }) => reject(new Error(stderr)));
  });
  const url = JSON.parse(String(line)).url.replace("0.0.0.0", "127.0.0.1");
  return { url, stop, ...clientOf(url), as: (code: string) => clientOf(url, { authorization: `Bearer ${code}` }) };
}

/** Every answer is held against the OpenAPI file. */
export function clientOf(url: string, headers = {}) {
  async function api(method: string, path: string, body?: unknown) {
    const sent = { method, headers: { "content-type": "application/json", ...headers }, body: JSON.stringify(body) };
    const response = await fetch(url + path, sent);
    const text = await response.text();
    mustBeDescribed(method, path, response.status, text && JSON.parse(text));
    return { status: response.status, headers: response.headers, body: text && JSON.parse(text) };
  }

  /** Reads a run's stream to its end, or until `enough` says so. */
  async function watch(id: number, { after = 0, enough = (_event) => false } = {}) {
    const response = await fetch(`${url}/api/runs/${id}/events`, {
      headers: { ...headers, "last-event-id": `${after}` },
    });
    const seen = { entries: [], run: undefined };
    const messages = response.body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
    for await (const { event, data } of messages) {
      if (event === "run") seen.run = JSON.parse(data);
      else if (seen.entries.push(JSON.parse(data)) && enough(seen.entries.at(-1).event)) break;
    }
    return seen;
  }

  const start = async (request: object) => (await api("POST", "/api/runs", request)).body.id;

  async function complete(request: object) {
    const id = await start(request);
    await watch(id);
    return (await api("GET", `/api/runs/${id}`)).body;
  }
  return { api, watch, start, complete };
}
