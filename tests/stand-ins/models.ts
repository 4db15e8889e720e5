import { Ajv } from "ajv";
import { type Received, type Reply, serve } from "./serve.js";

export const MODEL_KEY = "nebius-test-key-0123456789";
export const SUPER = "nvidia/nemotron-3-super-120b-a12b";
export const ULTRA = "nvidia/Nemotron-3-Ultra-550b-a55b";
export const LIGHTNING = "nvidia/Nemotron-3_5-Lightning";

/** USD for a million tokens in and out. */
const PRICES = { [SUPER]: [0.3, 0.9], [ULTRA]: [1, 3], [LIGHTNING]: [0.06, 0.24] };
/** Code runs at three to four characters a token. The lower figure overstates the cost. */
const CHARACTERS_PER_TOKEN = 3;

const closed = (properties: object, required = Object.keys(properties)) => ({
  type: "object",
  properties,
  required,
  additionalProperties: false,
});

const isRequest = new Ajv().compile(
  closed(
    {
      model: { type: "string" },
      messages: {
        type: "array",
        minItems: 1,
        items: closed({ role: { enum: ["system", "user", "assistant"] }, content: { type: "string" } }),
      },
      max_tokens: { type: "integer", minimum: 1 },
      temperature: { type: "number", minimum: 0, maximum: 2 },
      response_format: closed({
        type: { const: "json_schema" },
        json_schema: closed({ name: { type: "string" }, strict: { const: true }, schema: { type: "object" } }),
      }),
      chat_template_kwargs: closed({ enable_thinking: { type: "boolean" } }),
      reasoning_effort: { enum: ["none", "minimal", "low", "medium", "high", "xhigh", "max"] },
    },
    ["model", "messages"],
  ),
);

export interface Prompt {
  model: string;
  instructions: string;
  material: string;
}

/** Token Factory's chat completions. `think` plays the model; `billed` is what the account would be charged. */
export async function startModels(think: (prompt: Prompt) => unknown) {
  const prompts: Prompt[] = [];
  const account = { billed: 0 };

  function complete(request: Received, reply: (prompt: Prompt) => unknown, message = {}): Reply {
    if (request.headers.authorization !== `Bearer ${MODEL_KEY}`)
      return { status: 401, body: { detail: `Couldn't authenticate ${request.headers.authorization}` } };
    if (request.method !== "POST" || request.url.pathname !== "/v1/chat/completions")
      return { status: 404, body: { detail: "Not Found" } };
    const body = JSON.parse(request.body.toString());
    if (!isRequest(body)) return { status: 422, body: { detail: JSON.stringify(isRequest.errors) } };
    const { model, messages, max_tokens: maxTokens = 8192, chat_template_kwargs, reasoning_effort } = body;
    if (!PRICES[model]) return { status: 404, body: { detail: `The model ${model} does not exist.` } };
    const prompt = { model, instructions: messages[0].content, material: messages.at(-1).content };
    prompts.push(prompt);
    // Thinking is on unless it is turned off, and this model thinks until its tokens are gone.
    const thinks = chat_template_kwargs?.enable_thinking !== false && reasoning_effort !== "none";
    const answer = thinks ? undefined : reply(prompt);
    const whole = thinks ? "" : typeof answer === "string" ? answer : JSON.stringify(answer);
    const content = whole.slice(0, maxTokens * CHARACTERS_PER_TOKEN);
    const tokensIn = (text: string) => Math.ceil(text.length / CHARACTERS_PER_TOKEN);
    const usage = {
      prompt_tokens: tokensIn(prompt.instructions + prompt.material) + 20,
      completion_tokens: thinks ? maxTokens : tokensIn(content),
    };
    account.billed += (usage.prompt_tokens * PRICES[model][0] + usage.completion_tokens * PRICES[model][1]) / 1e6;
    const finish_reason = thinks || content !== whole ? "length" : "stop";
    const choices = [{ index: 0, message: { role: "assistant", content: content || null, ...message }, finish_reason }];
    return { body: { id: "chatcmpl-1", object: "chat.completion", created: 1, model, choices, usage } };
  }

  const server = await serve((request) => complete(request, think));
  return {
    ...server,
    prompts,
    account,
    env: { NEBIUS_API_KEY: MODEL_KEY, FIXHUNT_MODEL_URL: `${server.origin}/v1` },
    /** A fault that is billed like any reply. */
    saying: (answer: unknown, message?: object) => (request: Received) => complete(request, () => answer, message),
  };
}
