import type { Entry } from "../../src/core/run.js";
import { Timeline } from "../../src/report/timeline.js";
import type { RunFacts } from "../run/scene.js";
import { links, required } from "./page.js";
import { paint } from "./paint.js";

const FRAME_MS = 100;
/** A replay keeps the run's pace, within these lengths. */
const LENGTH_MS = { least: 3000, most: 15_000 };

/** Wires the replay bar of a run that is over. Its entries are loaded on first use. */
export function offerReplay(stage: HTMLElement, facts: RunFacts, load: () => Promise<Entry[]>): void {
  const bar = required("#replay");
  const [button, slider] = [required("button", bar), required<HTMLInputElement>("input", bar)];
  let loading: Promise<Entry[]> | undefined;
  let timer: number | undefined;
  /** From 0 to 1. */
  let position = 1;

  /** Returns the run's length. */
  async function draw(): Promise<number> {
    loading ??= load();
    const entries = await loading;
    const [start, end] = [entries[0]?.at ?? 0, entries.at(-1)?.at ?? 0];
    const now = start + (end - start) * position;
    const timeline = new Timeline().add(entries.filter(({ at }) => at <= now));
    const isReplay = position < 1;
    const run = isReplay ? { ...facts.run, state: "running" as const } : facts.run;
    paint(stage, { ...facts, run, now, timeline, links, isReplay });
    return end - start;
  }

  function pause(): void {
    clearTimeout(timer);
    timer = undefined;
    button.textContent = position < 1 ? "Play" : "Replay";
  }

  function play(): void {
    button.textContent = "Pause";
    const own = window.setTimeout(async () => {
      slider.valueAsNumber = position * Number(slider.max);
      const length = await draw();
      if (timer !== own) return;
      if (position === 1) return pause();
      position = Math.min(1, position + FRAME_MS / Math.min(LENGTH_MS.most, Math.max(LENGTH_MS.least, length)));
      play();
    }, FRAME_MS);
    timer = own;
  }

  button.addEventListener("click", () => {
    if (timer !== undefined) return pause();
    if (position === 1) position = 0;
    play();
  });
  slider.addEventListener("input", () => {
    position = slider.valueAsNumber / Number(slider.max);
    pause();
    void draw();
  });
  bar.hidden = false;
}
