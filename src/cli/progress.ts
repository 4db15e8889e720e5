import { createLogUpdate } from "log-update";
import type { Call } from "../core/budget.js";
import type { RunEvent, Stats } from "../core/event.js";
import { coloursFor } from "../report/colours.js";
import { spendOf, spendWords } from "../report/spend.js";
import { linesOf, visible } from "../report/visible.js";
import { count, named } from "../report/words.js";

const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const BAR_WIDTH = 16;
const FRAME_MS = 100;
/** Seconds of search between two lines in a log. */
const PLAIN_SPACING = 5;
const PLAIN_TEST_RUNS = 10;

// With the cursor left alone, a killed run cannot leave it hidden.
const liveLine = createLogUpdate(process.stderr, { showCursor: true });
let isDrawn = false;

function erase(): void {
  if (isDrawn) liveLine.clear();
  isDrawn = false;
}

/** Writes where the progress line was; its next frame appears below. */
export function print(stream: NodeJS.WriteStream, text: string): void {
  erase();
  stream.write(text);
}

/** Prints to stderr without breaking the progress line. */
export function note(text: string): void {
  print(process.stderr, `${linesOf(text).map(visible).join("\n")}\n`);
}

/** Shows on stderr how a run is going: one live line on a terminal, and an occasional plain one elsewhere. */
export class Progress {
  // Some containers give a terminal of no size, in which nothing can be redrawn.
  private readonly isLive = process.stderr.isTTY && process.stderr.columns > 0 && process.env.TERM !== "dumb";
  private readonly timer = this.isLive ? setInterval(() => this.draw(), FRAME_MS).unref() : undefined;
  private stage = "starting";
  private stats: Stats | undefined;
  private rules = { done: 0, planned: 0 };
  private testRuns = 0;
  private readonly calls: Call[] = [];
  private frame = 0;
  private lastPlainLine = 0;

  update(event: RunEvent): void {
    if (event.type === "note") note(event.text);
    if (event.type === "stage") this.stage = event.stage;
    if (event.type === "started") {
      if (event.command === "check") this.stage = "checking";
      else if (event.command === "scan") note(`Scanning ${event.rule}`);
      else if (event.command === "sweep") note(`Sweeping ${named(event.tool)}, seed ${event.seed}`);
      else note(`Hunting ${event.rule} in ${named(event.tool)}${event.seed === null ? "" : `, seed ${event.seed}`}`);
    }
    if (event.type === "estimated") {
      const { rules, runs, seconds } = event;
      note(
        `${count(rules, "rule")} with fixes. If none breaks a test, this takes ${runs} runs and about ${Math.ceil(seconds)} s.`,
      );
    }
    if (event.type === "call") this.calls.push(event.call);
    if (event.type === "imagined" && this.rules.planned === 0) {
      const { round, verdicts, kept } = event;
      note(
        `Model round ${round}: ${count(verdicts.length, "new program")}, of which ${kept.length} ran and were fixed.`,
      );
    }
    if (event.type === "tested") this.testRuns = event.runs;
    if (event.type === "tested" && !this.isLive && event.runs % PLAIN_TEST_RUNS === 0) note(this.describe());
    if (event.type === "planned") this.rules.planned = event.rules.length;
    if (event.type === "rule") this.rules.done++;
    if (event.type === "progress") {
      this.stats = event.stats;
      if (!this.isLive && event.stats.seconds - this.lastPlainLine >= PLAIN_SPACING) {
        this.lastPlainLine = event.stats.seconds;
        note(this.describe());
      }
    }
  }

  stop(): void {
    clearInterval(this.timer);
    erase();
    if (this.calls.length > 0) note(spendWords(spendOf(this.calls)));
  }

  private describe(): string {
    const { done, planned } = this.rules;
    const bar = "█".repeat(Math.round((BAR_WIDTH * done) / (planned || 1))).padEnd(BAR_WIDTH, "░");
    const stage = planned > 0 ? `${bar} ${done}/${planned} rules ·` : this.stage;
    if (this.testRuns > 0) return `${stage} · ${count(this.testRuns, "test run")} done`;
    if (!this.stats) return stage;
    const { seconds, compared, suspects, confirmed } = this.stats;
    const funnel = [`${count(compared, "program")} compared`, count(suspects, "suspect"), `${confirmed} confirmed`];
    return `${stage} ${Math.floor(seconds)} s · ${funnel.join(" · ")}`;
  }

  private draw(): void {
    const colours = coloursFor(process.stderr);
    liveLine(`${colours.cyan(SPINNER.charAt(this.frame++ % SPINNER.length))} ${colours.dim(this.describe())}`);
    isDrawn = true;
  }
}
