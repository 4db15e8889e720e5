import { setTimeout as sleep } from "node:timers/promises";
import type { Static, TSchema } from "@sinclair/typebox";
import { type Budget, type Call, OverBudgetError } from "../../core/budget.js";
import { type Host, joined } from "../../core/host.js";
import { retrying, ServiceError } from "../failure.js";
import { type Completion, Completions, LostReplyError, type Request } from "./completion.js";
import { answerIn, DIALECTS, type Question, requestFor, type Thinking } from "./question.js";
import type { Model, ModelSettings, Role } from "./settings.js";

const PATIENCE = { retries: 4, longestWaitSeconds: 60 };
/** What a chat template adds. Beyond that, no token is shorter than a byte. */
const TEMPLATE_TOKENS = 64;
const MAX_FAILURES_IN_A_ROW = 2;
/** Asking again cannot mend a wrong key, an empty account or an unknown model. */
const FINAL = [401, 402, 403, 404];
const REFUSED_FIELD = [400, 422];

/** How one role's model has been answering. */
interface Health {
  failures: number;
  /** The first of the dialects that it took. */
  dialect: number;
  /** The time until which it asked to be left alone. */
  notBefore: number;
}

/** What every share of one client knows. */
interface Connection {
  settings: ModelSettings;
  completions: Completions;
  host: Host;
  health: Record<Role, Health>;
  noted: Set<string>;
}

const priceOf = ({ price }: Model, promptTokens: number, completionTokens: number) =>
  (promptTokens * price.prompt + completionTokens * price.completion) / 1e6;

/** The one way to ask a model. Every attempt is reserved in the budget first, and logged after. */
export class Models {
  /** Callers ask best first, so once one question does not fit, a cheaper and worse one must not take its place. */
  private readonly unaffordable = new Set<string>();

  private constructor(
    private readonly connection: Connection,
    private readonly budget: Budget,
  ) {}

  static open(settings: ModelSettings, budget: Budget, host: Host): Models {
    const well = () => ({ failures: 0, dialect: 0, notBefore: 0 });
    const health = { hunter: well(), reducer: well(), grader: well() };
    return new Models({ settings, completions: Completions.open(settings), host, health, noted: new Set() }, budget);
  }

  /** The same models, with a part of the budget. */
  share(fraction: number): Models {
    return new Models(this.connection, this.budget.share(this.budget.cap * fraction));
  }

  idOf(role: Role): string {
    return this.connection.settings.roles[role].id;
  }

  /** Undefined, with a note, where the service or the budget does not allow an answer. */
  async ask<T extends TSchema>(question: Question<T>): Promise<Static<T> | undefined> {
    const { host } = this.connection;
    const { role, purpose, seconds } = question;
    const health = this.connection.health[role];
    if (health.failures >= MAX_FAILURES_IN_A_ROW || this.unaffordable.has(purpose)) return undefined;
    const signal = seconds ? joined(host.signal, AbortSignal.timeout(seconds * 1000)) : host.signal;
    try {
      const answer = await retrying(this.attempts(question, signal), { ...PATIENCE, signal });
      health.failures = 0;
      return answer;
    } catch (thrown) {
      if (host.signal.aborted) return undefined;
      const error = signal.aborted ? new ServiceError(`no answer in ${seconds} s`) : thrown;
      if (error instanceof OverBudgetError) {
        this.unaffordable.add(purpose);
        this.noteOnce(`The budget allows no more calls to ${purpose}; --budget raises it.`);
        return undefined;
      }
      if (!(error instanceof ServiceError)) throw error;
      const { status = 0, afterSeconds = 0 } = error.details;
      if (FINAL.includes(status) || afterSeconds > PATIENCE.longestWaitSeconds) health.failures = MAX_FAILURES_IN_A_ROW;
      // A server that answers, however badly, may do better with the next question.
      else if (status !== 200) health.failures++;
      this.noteOnce(`${this.idOf(role)} could not ${purpose}, so that part is left out: ${error.message}`);
      return undefined;
    }
  }

  private noteOnce(text: string): void {
    const { noted, host } = this.connection;
    if (!noted.has(text)) host.note(text);
    noted.add(text);
  }

  /** Each call of the result is one attempt, which learns from those before it. */
  private attempts<T extends TSchema>(question: Question<T>, signal: AbortSignal): () => Promise<Static<T>> {
    const { role } = question;
    const health = this.connection.health[role];
    let thinking: Thinking = this.connection.settings.thinking && role !== "reducer" ? "on" : "off";
    let { dialect } = health;
    let useless = 0;
    const read = (completion: Completion) => {
      try {
        const answer = answerIn(completion, question);
        health.dialect = dialect;
        return answer;
      } catch (error) {
        if (completion.ending === "length") thinking = "forbidden";
        // These are billed in full, so they get one more try only.
        throw new ServiceError((error as Error).message, { status: 200, retry: useless++ === 0 });
      }
    };
    return async () => {
      try {
        while (Date.now() < health.notBefore) await sleep(health.notBefore - Date.now(), undefined, { signal });
        return await this.billed(question, requestFor(question, this.idOf(role), thinking, dialect), signal, read);
      } catch (error) {
        const { status = 0, afterSeconds = 0 } = error instanceof ServiceError ? error.details : {};
        const wait = Math.min(afterSeconds, PATIENCE.longestWaitSeconds);
        health.notBefore = Math.max(health.notBefore, Date.now() + wait * 1000);
        if (!REFUSED_FIELD.includes(status) || ++dialect === DIALECTS.length) throw error;
        throw new ServiceError((error as Error).message, { retry: true });
      }
    };
  }

  private async billed<T>(
    question: Question<TSchema>,
    request: Request,
    signal: AbortSignal,
    read: (it: Completion) => T,
  ) {
    const { settings, completions } = this.connection;
    const model = settings.roles[question.role];
    const bytes = request.messages.reduce((sum, { content }) => sum + Buffer.byteLength(String(content)), 0);
    const reservation = await this.budget.reserve(priceOf(model, bytes + TEMPLATE_TOKENS, request.max_tokens ?? 0));
    if (signal.aborted) reservation.settle();
    signal.throwIfAborted();
    const unpaid = { promptTokens: 0, completionTokens: 0, usd: 0, seconds: 0, failure: null };
    const call: Call = { service: "model", purpose: question.purpose, model: model.id, ...unpaid };
    const began = performance.now();
    try {
      const completion = await completions.complete(request, signal);
      const { usage } = completion;
      call.promptTokens = usage?.prompt_tokens ?? 0;
      call.completionTokens = usage?.completion_tokens ?? 0;
      call.usd = usage ? priceOf(model, call.promptTokens, call.completionTokens) : reservation.usd;
      return read(completion);
    } catch (error) {
      if (error instanceof LostReplyError) call.usd = reservation.usd;
      call.failure = (error as Error).message;
      throw error;
    } finally {
      reservation.settle({ ...call, seconds: (performance.now() - began) / 1000 });
    }
  }
}
