import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { withStore } from "../src/jobs/store.js";
import { labelledFindings } from "../src/triage/evaluation.js";
import { sample } from "../tests/report/samples.js";
import { startWith } from "./cli.js";
import { type Figure, type Scope, shareOf } from "./figures.js";

const FINDINGS = 20_000;
const STREAMS = 200;
const PAUSE_MS = 20;

/** Real programs and outputs under made-up ids, in 600 rules and groups of many sizes. */
function fillStore(): Promise<void> {
  const real = labelledFindings().map(({ finding }) => finding);
  return withStore((store) =>
    store.exclusively(() => {
      for (let index = 0; index < FINDINGS; index++) {
        const group = `g${index % 2 ? index : Math.floor(Math.sqrt(index))}`;
        store.saveFinding(sample({ ...real[index % real.length], id: idOf(index), rule: `R${index % 600}`, group }));
      }
    }),
  );
}

const idOf = (index: number) => index.toString(16).padStart(10, "0");

const idsIn = async (url: string) => ((await (await fetch(url)).text()).match(/^id: \d+$/gm) ?? []).join();

/** Times pages one after another, while a hunt runs and many streams watch it. */
export async function dashboard({ seconds = 20 }: Scope): Promise<Figure[]> {
  const home = mkdtempSync(join(tmpdir(), "fixhunt-bench-"));
  process.env.FIXHUNT_HOME = home;
  await fillStore();
  const server = startWith({ FIXHUNT_HOME: home }, "serve", "--port", "0");
  try {
    const { url } = JSON.parse(String(await once(server.stdout, "data")));
    const body = JSON.stringify({ command: "hunt", rule: "UP032", time: seconds });
    const started = await fetch(`${url}/api/runs`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
    });
    const { id } = (await started.json()) as { id: number };
    let isHunting = true;
    const streams = Promise.all(Array.from({ length: STREAMS }, () => idsIn(`${url}/api/runs/${id}/events`))).finally(
      () => {
        isHunting = false;
      },
    );

    const pages: Record<string, (turn: number) => string> = {
      start: () => "/",
      findings: (turn) => `/findings?page=${turn}`,
      "filtered findings": (turn) => `/findings?rank=likely&q=print+R${turn}`,
      finding: (turn) => `/findings/${idOf(turn * 7)}`,
      run: () => `/runs/${id}`,
      "findings as JSON": (turn) => `/api/findings?page=${turn}`,
    };
    const times = new Map(Object.keys(pages).map((name) => [name, [] as number[]]));
    for (let turn = 1; isHunting; turn++) {
      for (const [name, pathOf] of Object.entries(pages)) {
        const began = performance.now();
        const response = await fetch(url + pathOf(turn));
        await response.arrayBuffer();
        if (!response.ok) throw new Error(`${pathOf(turn)} answered ${response.status}`);
        times.get(name)?.push(performance.now() - began);
        await sleep(PAUSE_MS);
      }
    }
    const stored = await withStore((store) => store.runs.entries(id).map((entry) => `id: ${entry.id}`));
    const whole = (await streams).filter((ids) => ids === stored.join()).length;
    return [
      ...[...times].map(([name, all]) => {
        const p95 = all.toSorted((a, b) => a - b)[Math.floor(all.length * 0.95)] ?? Number.NaN;
        return {
          what: `95th percentile of ${all.length} loads: ${name}`,
          measured: `${p95.toFixed(0)} ms`,
          target: "100 ms",
          met: p95 <= 100,
        };
      }),
      shareOf(`Streams that got all ${stored.length} events, in order`, whole, STREAMS, 1),
    ];
  } finally {
    server.kill();
    await server;
    rmSync(home, { recursive: true, force: true });
  }
}
