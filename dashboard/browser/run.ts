import { type Entry, isOver } from "../../src/core/run.js";
import { releaseName } from "../../src/core/version.js";
import { Timeline } from "../../src/report/timeline.js";
import type { RunFacts } from "../run/scene.js";
import { links, loadData } from "./page.js";
import { paint } from "./paint.js";
import { offerReplay } from "./replay.js";
import { readStream } from "./stream.js";

const FRAME_MS = 250;

async function followLive(stage: HTMLElement, facts: RunFacts): Promise<void> {
  const timeline = new Timeline();
  const clockOffset = facts.now - Date.now();
  let { run } = facts;
  const draw = () => {
    // The stream starts from the beginning, and must not take the server's first paint back.
    if ((timeline.last?.id ?? 0) >= Number(stage.dataset.lastEntry))
      paint(stage, { ...facts, run, timeline, links, now: Date.now() + clockOffset });
  };
  const timer = setInterval(draw, FRAME_MS);
  const entries = await readStream(run.id, {
    entry(entry) {
      const { event } = entry;
      if (event.type === "started") run = { ...run, tool: releaseName(event.tool) };
      timeline.add([entry]);
    },
    run(latest) {
      run = latest;
    },
  });
  clearInterval(timer);
  draw();
  if (entries.length > 0) offerReplay(stage, { ...facts, run }, async () => entries);
}

export function showRun(stage: HTMLElement): void {
  const facts: RunFacts = JSON.parse(stage.dataset.facts ?? "");
  const { id } = facts.run;
  const load = () => (links.isStatic ? loadData<Entry[]>(links.runFile(id, "entries.js")) : readStream(id));
  if (!links.isStatic && !isOver(facts.run)) void followLive(stage, facts);
  else if (Number(stage.dataset.lastEntry) > 0) offerReplay(stage, facts, load);
}
