import { type Static, Type } from "@sinclair/typebox";
import OpenAI from "openai";
import { joined } from "../../core/host.js";
import { validated } from "../../core/schema.js";
import { retryAfterSeconds, ServiceError } from "../failure.js";
import { withoutKeys } from "../keys.js";
import type { ModelSettings } from "./settings.js";

const TIMEOUT_MS = 180_000;
const RETRIED = [429, 500, 502, 503, 504, 529];
const NEVER_SENT = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|EHOSTUNREACH)$/;

const Text = Type.Optional(Type.Union([Type.String(), Type.Null()]));
const Tokens = Type.Integer({ minimum: 0 });
const Usage = Type.Object({ prompt_tokens: Tokens, completion_tokens: Tokens });
const Envelope = Type.Object({
  choices: Type.Array(
    Type.Object({
      message: Type.Object({ content: Text, reasoning: Text, reasoning_content: Text }),
      finish_reason: Text,
    }),
    { minItems: 1 },
  ),
  usage: Type.Optional(Type.Union([Usage, Type.Null()])),
});

export type Request = OpenAI.ChatCompletionCreateParamsNonStreaming;

export interface Completion {
  text: string;
  ending: "stop" | "length" | "error";
  usage: Static<typeof Usage> | undefined;
}

/** The request may have been answered and billed, but no answer can be read. */
export class LostReplyError extends ServiceError {}

const rootCause = (error: Error): NodeJS.ErrnoException =>
  error.cause instanceof Error ? rootCause(error.cause) : error;

/** The library takes keys, headers and more from these, and has no option that turns all of that off. */
function withoutOpenAiVariables<T>(work: () => T): T {
  const hidden = Object.entries(process.env).filter(([name]) => name.startsWith("OPENAI_"));
  for (const [name] of hidden) delete process.env[name];
  try {
    return work();
  } finally {
    Object.assign(process.env, Object.fromEntries(hidden));
  }
}

/** Chat completions from an OpenAI-compatible server, one attempt at a time. */
export class Completions extends OpenAI {
  private constructor({ key, url }: ModelSettings) {
    super({ apiKey: key, baseURL: url, maxRetries: 0, logLevel: "off", fetchOptions: { redirect: "manual" } });
  }

  static open(settings: ModelSettings): Completions {
    return withoutOpenAiVariables(() => new Completions(settings));
  }

  /** Token Factory's errors have `detail`, which the library would drop for want of `error`. */
  protected override makeStatusError(status: number, body: object, text: string | undefined, headers: Headers) {
    const { error, detail = text } = (body ?? {}) as { error?: unknown; detail?: unknown };
    return super.makeStatusError(status, { error: error ?? detail }, text, headers);
  }

  async complete(request: Request, interrupt: AbortSignal): Promise<Completion> {
    try {
      // The library's own timeout stops at the headers.
      const signal = joined(interrupt, AbortSignal.timeout(TIMEOUT_MS));
      const { choices, usage } = validated(Envelope, await this.chat.completions.create(request, { signal }), "reply");
      const [{ message, finish_reason: reason }] = choices as [(typeof choices)[number]];
      // Nano, told not to think, answers where its thoughts would be.
      const misplaced = reason === "stop" && (message.reasoning || message.reasoning_content);
      const text = withoutKeys(message.content || misplaced || "").replace(/^\s*<think>.*?(<\/think>|$)/s, "");
      const failed = reason === "error" || text.startsWith("[ERROR:");
      return { text, ending: failed ? "error" : reason === "length" ? "length" : "stop", usage: usage ?? undefined };
    } catch (error) {
      if (error instanceof OpenAI.APIError && error.status) {
        const { status, headers, message } = error;
        const afterSeconds = retryAfterSeconds(headers);
        throw new ServiceError(message, { status, retry: RETRIED.includes(status), afterSeconds });
      }
      const { code = "", message } = rootCause(error as Error);
      if (NEVER_SENT.test(code)) throw new ServiceError(message || code, { retry: true });
      throw new LostReplyError(message, { retry: !(error instanceof OpenAI.APIUserAbortError) });
    }
  }
}
