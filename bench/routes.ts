import { once } from "node:events";
import { readFileSync } from "node:fs";
import { startWith } from "./cli.js";
import { millisecondsOf, type Times } from "./figures.js";
import type { Inputs } from "./inputs.js";

const CODE = "a-code-for-the-benchmark";
const REPEATS = 9;

const PAGES = ["/", "/findings", "/findings/f0", "/findings/f0/evidence.md", "/runs", "/runs/1", "/runs/1/findings/f0"];
const READS = ["health", "session", "tools", "tools/ruff/rules", "findings", "findings/f0", "runs", "runs/1"];

async function serving(env: Record<string, string>, ...args: string[]) {
  const server = startWith(env, "serve", "--port", "0", ...args);
  const { url } = JSON.parse(String(await once(server.stdout, "data")));
  async function request(method: string, path: string, body?: object): Promise<string> {
    const headers = { "content-type": "application/json" };
    const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}`);
    return response.text();
  }
  return { request, stop: () => server.kill() && server };
}

/** Every route. A job is timed from its request to the end of its stream. */
export async function routeTimes({ home, program, project, programs, rules }: Inputs): Promise<Times> {
  const times: Times = new Map();
  const started = performance.now();
  const own = await serving({ FIXHUNT_HOME: home }, project);
  times.set("fixhunt serve, until it listens", performance.now() - started);
  const hosted = await serving({ FIXHUNT_HOME: home, FIXHUNT_ACCESS_CODES: CODE });

  const time = async (server: typeof own, method: string, path: string, body?: object) =>
    times.set(`${method} ${path}`, await millisecondsOf(() => server.request(method, path, body), REPEATS));
  const submit = async (path: string, body: object) => JSON.parse(await own.request("POST", path, body)).id;
  async function finish(id: number, expected = "done") {
    await own.request("GET", `/api/runs/${id}/events`);
    const { run } = JSON.parse(await own.request("GET", `/api/runs/${id}`));
    if (run.state !== expected) throw new Error(`The ${run.command} is ${run.state}: ${run.error}`);
  }
  const timeJob = async (what: string, path: string, body: object) =>
    times.set(`POST ${path}${what}`, await millisecondsOf(async () => finish(await submit(path, body))));

  try {
    for (const path of [...PAGES, ...READS.map((name) => `/api/${name}`), "/api/runs/1/events"])
      await time(own, "GET", path);
    await time(own, "PUT", "/api/findings/f0/status", { state: "dismissed" });
    await time(hosted, "GET", "/sign-in");
    await time(hosted, "POST", "/api/session", { code: CODE });
    await time(hosted, "DELETE", "/api/session");
    await timeJob("", "/api/findings/f0/rerun", {});
    const { projects } = JSON.parse(await own.request("GET", "/api/session"));
    for (const job of [
      { command: "check", rule: "PIE808", program: readFileSync(program, "utf8") },
      { command: "hunt", rule: "UP032", seed: 1, programs },
      { command: "sweep", tool: "ruff", seed: 1, programs: 1000, rules },
      { command: "scan", repository: projects.at(-1) },
    ])
      await timeJob(`, a ${job.command}`, "/api/runs", job);
    const endless = await submit("/api/runs", { command: "hunt", rule: "UP032", time: 600 });
    await new Promise((searching) => setTimeout(searching, 3000));
    const cancel = () => own.request("POST", `/api/runs/${endless}/cancel`).then(() => finish(endless, "cancelled"));
    return times.set("POST /api/runs/{id}/cancel, until it has stopped", await millisecondsOf(cancel));
  } finally {
    await Promise.all([own.stop(), hosted.stop()]);
  }
}
