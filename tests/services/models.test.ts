import { Type } from "@sinclair/typebox";
import { expect, onTestFinished, test, vi } from "vitest";
import { Budget } from "../../src/core/budget.js";
import { Models } from "../../src/services/models/models.js";
import { modelSettings } from "../../src/services/models/settings.js";
import { MODEL_KEY, SUPER, startModels } from "../stand-ins/models.js";
import { serve } from "../stand-ins/serve.js";
import { host } from "../support/subjects.js";

const question = {
  role: "hunter",
  purpose: "count",
  instructions: "Count.",
  material: "a b",
  answer: Type.Object({ count: Type.Integer() }),
  maxTokens: 100,
  temperature: 0,
} as const;

function setEnv(env: Record<string, string>) {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

async function client({ env = {}, cap = 1, signal = host.signal } = {}) {
  const server = await startModels(() => ({ count: 2 }));
  onTestFinished(server.close);
  setEnv({ ...server.env, ...env });
  const [calls, notes] = [[], []];
  const budget = new Budget(cap, (call) => calls.push(call));
  const models = Models.open(modelSettings(), budget, { signal, note: (it) => notes.push(it) });
  return { ...server, calls, notes, budget, ask: () => models.ask(question) };
}

test("an answer is logged with the tokens and cost that the service bills", async () => {
  const { ask, calls, account } = await client();
  expect(await ask()).toEqual({ count: 2 });
  expect(calls).toMatchObject([
    { model: SUPER, purpose: "count", completionTokens: 4, usd: account.billed, failure: null },
  ]);
});

test.each([
  ["500", () => ({ status: 500, body: "<html>" })],
  ["529", () => ({ status: 529 })],
  ["a dropped connection", () => ({ drop: true })],
  ["half an envelope", () => ({ body: '{"choices":[{"mess' })],
  ["no choices", () => ({ body: { choices: [] } })],
  ["an empty reply", (saying) => saying("")],
  ["a cut-off reply", (saying) => saying({ count: 1, more: "x".repeat(999) })],
  ["prose", (saying) => saying("Two, I think.")],
  ["the wrong type", (saying) => saying({ count: "two" })],
  ["a failure inside a 200", (saying) => saying('[ERROR: {"count": 0}]')],
])("%s is logged as failed and tried again", async (_, fault) => {
  const { ask, calls, faults, saying, budget, account, notes } = await client();
  faults.push(fault(saying));
  expect(await ask()).toEqual({ count: 2 });
  expect(calls.map(({ failure }) => failure !== null)).toEqual([true, false]);
  expect(budget.spent).toBeGreaterThanOrEqual(account.billed);
  expect(notes).toEqual([]);
});

test.each([
  ["a code block", '```json\n{"count": 3}\n```', {}],
  ["thoughts", '<think>{"count": 1}</think>{"count": 3}', {}],
  ["the reasoning field", "", { reasoning: '{"count": 3}' }],
])("an answer is read out of %s", async (_, text, message) => {
  const { ask, faults, saying } = await client();
  faults.push(saying(text, message));
  expect(await ask()).toEqual({ count: 3 });
});

test("Retry-After is obeyed, and too long a wait ends the call", async () => {
  const { ask, faults, requests, notes } = await client();
  faults.push({ status: 429, headers: { "retry-after": "1" } });
  await ask();
  expect(requests[1].at - requests[0].at).toBeGreaterThanOrEqual(1000);
  faults.push({ status: 429, headers: { "retry-after": "3600" } });
  expect([await ask(), await ask(), requests.length]).toEqual([undefined, undefined, 3]);
  expect(notes).toEqual([expect.stringContaining("429")]);
});

test("tokens spent on thinking are paid for, and the next try does not think", async () => {
  const { ask, calls, budget, account } = await client({ env: { FIXHUNT_MODEL_THINKING: "on" } });
  expect(await ask()).toEqual({ count: 2 });
  expect(calls.map(({ failure }) => failure)).toEqual(["its tokens were spent on thinking", null]);
  expect(budget.spent).toBeCloseTo(account.billed, 10);
});

test("a wrong key is sent once, named once and never shown", async () => {
  const { ask, requests, notes, calls } = await client({ env: { NEBIUS_API_KEY: "a-wrong-secret\n" } });
  expect([await ask(), await ask(), requests.length]).toEqual([undefined, undefined, 1]);
  expect(notes).toEqual([expect.stringMatching(/401.*Couldn't authenticate/)]);
  expect(JSON.stringify([notes, calls])).not.toContain("a-wrong-secret");
});

test("a server that refuses Token Factory's fields gets the basic ones", async () => {
  const { ask, faults, requests } = await client();
  const choices = [{ message: { content: '{"count": 5}' }, finish_reason: "stop" }];
  const refusal = { status: 400, body: { error: { message: "Unrecognized request argument" } } };
  faults.push(refusal, refusal, { body: { choices } });
  expect(await ask()).toEqual({ count: 5 });
  expect(Object.keys(JSON.parse(requests[2].body))).toEqual(["model", "messages", "max_tokens", "temperature"]);
});

test("the cap holds under calls at once", async () => {
  const { ask, account, notes } = await client({ cap: 0.0005 });
  const answers = await Promise.all(Array.from({ length: 40 }, ask));
  expect(new Set(answers.map(Boolean))).toEqual(new Set([true, false]));
  expect(account.billed).toBeLessThanOrEqual(0.0005);
  expect(notes).toEqual([expect.stringContaining("--budget")]);
});

test("no other key is sent, and no redirect is followed", async () => {
  const elsewhere = await serve(() => ({}));
  onTestFinished(elsewhere.close);
  const env = {
    OPENAI_API_KEY: "theirs",
    OPENAI_ADMIN_KEY: "theirs",
    OPENAI_ORG_ID: "theirs",
    OPENAI_PROJECT_ID: "theirs",
    OPENAI_BASE_URL: elsewhere.origin,
    OPENAI_CUSTOM_HEADERS: "X-Gateway-Key: theirs\nAuthorization: Bearer theirs\nno header: theirs",
    NEBIUS_API_KEY: "theirs",
    FIXHUNT_MODEL_KEY: MODEL_KEY,
  };
  const { ask, faults, requests } = await client({ env });
  faults.push({ status: 307, headers: { location: elsewhere.origin } });
  expect([await ask(), elsewhere.requests]).toEqual([undefined, []]);
  expect(JSON.stringify(requests[0].headers)).not.toContain("theirs");
  expect([requests[0].headers.authorization, process.env.OPENAI_API_KEY]).toEqual([`Bearer ${MODEL_KEY}`, "theirs"]);
});

// Reading the settings sends nothing.
test.each([
  ["https://api.tokenfactory.us-central1.nebius.com/v1", true],
  ["http://127.0.0.1:8080/v1", true],
  ["http://api.tokenfactory.nebius.com/v1", false],
  ["https://nebius.com.models.invalid/v1", false],
])("Token Factory's key may go to %s: %s", (url, mayGo) => {
  setEnv({ NEBIUS_API_KEY: "theirs", FIXHUNT_MODEL_URL: url });
  if (mayGo) expect(modelSettings().key).toBe("theirs");
  else expect(modelSettings).toThrow("Set FIXHUNT_MODEL_KEY");
  setEnv({ FIXHUNT_MODEL_KEY: "own" });
  expect(modelSettings().key).toBe("own");
});

test("each role has its own model, and one of unknown price is refused", () => {
  setEnv({ NEBIUS_API_KEY: "key", FIXHUNT_MODEL_GRADER: "mine" });
  expect(modelSettings).toThrow(/price of mine/);
  setEnv({ FIXHUNT_MODEL_GRADER_PRICE: "2, 8" });
  expect(modelSettings().roles).toMatchObject({
    hunter: { id: SUPER },
    grader: { id: "mine", price: { prompt: 2, completion: 8 } },
  });
});

test("a refused schema does not turn thinking on", async () => {
  const { ask, faults } = await client();
  faults.push({ status: 422, body: { detail: "maxLength is not supported" } });
  expect([await ask(), await ask()]).toEqual([{ count: 2 }, { count: 2 }]);
});

test("Retry-After holds back other calls too", async () => {
  const { ask, faults, requests, calls } = await client();
  faults.push({ status: 429, headers: { "retry-after": "1" } });
  const first = ask();
  await vi.waitUntil(() => calls.length > 0, { timeout: 60_000 });
  await Promise.all([first, ask()]);
  expect(requests[1].at - requests[0].at).toBeGreaterThanOrEqual(1000);
});

test("after an abort, nothing is sent or charged", async () => {
  const { ask, calls, requests } = await client({ signal: AbortSignal.abort() });
  expect([await ask(), requests, calls]).toEqual([undefined, [], []]);
});
