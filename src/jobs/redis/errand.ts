import { dollars, lostCall } from "../../core/budget.js";
import { SetupError } from "../../core/errors.js";
import type { RunEvent } from "../../core/event.js";
import { errorOf } from "../apart.js";
import type { Letter } from "./protocol.js";

/** Equal for two events that say one thing, where saying it twice would count it twice. */
function identityOf(event: RunEvent): string | undefined {
  if (event.type === "started") return event.type;
  if (event.type === "finding") return `${event.finding.id} ${event.finding.program}`;
  if (event.type === "break") return event.broken.id;
  return event.type === "replayed" ? event.replay.id : undefined;
}

/** The parts of an event that the sender makes file names of. */
function namesIn(event: RunEvent): string[] {
  if (event.type === "started") return [event.tool.id];
  if (event.type === "finding") return [event.finding.id, event.finding.extension];
  if (event.type === "break") return [event.broken.id];
  return event.type === "scanned" ? [event.report.id] : [];
}

/** One job as its sender sees it: the letters of all its attempts, made into the events of one. */
export class Errand {
  /** Includes the worst case of each lost attempt. */
  spent = 0;
  readonly result: Promise<unknown>;
  private resolve!: (value: unknown) => void;
  private reject!: (error: unknown) => void;
  private isOver = false;
  private attempt = 0;
  private isUnderWay = false;
  /** What the attempt under way may still spend. */
  private unspent = 0;
  /** An attempt that is cut short ends with one of these too, so it waits for the word that it counts. */
  private last: RunEvent | undefined;
  private readonly said = new Map<string, number>();

  constructor(
    private readonly emit: (event: RunEvent) => void,
    private readonly cancelled: AbortSignal,
  ) {
    this.result = new Promise((resolve, reject) => Object.assign(this, { resolve, reject }));
  }

  read({ attempt, report }: Letter): void {
    if (this.isOver || attempt < this.attempt) return;
    if (attempt > this.attempt && this.isUnderWay) {
      this.emit({ type: "note", text: "A worker was lost, and another has taken over its job." });
      this.writeOff();
    }
    this.attempt = attempt;
    if (report.type === "event") {
      this.pass(report.event);
      return;
    }
    const { last } = this;
    if (report.type === "ended" && report.isLost) this.writeOff();
    this.isUnderWay = report.type === "began";
    this.unspent = report.type === "began" ? report.usd : 0;
    this.last = undefined;
    if (report.type !== "ended") return;
    this.isOver = true;
    if (report.failure) this.reject(errorOf(report.failure));
    else this.resolve(report.value);
    if (last && (!report.failure || this.cancelled.aborted)) this.emit(last);
  }

  /** Ends a job that no worker will report on. */
  abandon(error: unknown): void {
    if (!this.isOver) this.writeOff();
    this.isOver = true;
    this.reject(error);
  }

  private pass(event: RunEvent): void {
    if (!namesIn(event).every((name) => /^[\w+-]+$/.test(name))) {
      this.abandon(new SetupError(`A worker sent a malformed "${event.type}" event.`));
      return;
    }
    if (event.type === "call") {
      this.spent += event.call.usd;
      this.unspent -= event.call.usd;
    }
    const identity = identityOf(event);
    if (identity && (this.said.get(identity) ?? this.attempt) < this.attempt) return;
    if (identity) this.said.set(identity, this.attempt);
    if (event.type === "finished" || event.type === "scanned") this.last = event;
    else this.emit(event);
  }

  private writeOff(): void {
    const usd = this.unspent;
    if (usd <= 0) return;

    this.emit({ type: "note", text: `The ${dollars(usd)} that the lost job could still spend counts as spent.` });
    this.pass({ type: "call", call: lostCall("lost job", usd) });
  }
}
