import { type Call, dollars } from "../core/budget.js";
import { groupBy } from "../core/collections.js";
import { withStore } from "../jobs/store.js";
import { jsonDocument } from "../report/json.js";
import { spendOf, spendWords } from "../report/spend.js";
import { alignedLines } from "./columns.js";

const DAY_MS = 86_400_000;

type Entry = Call & { at: number };

const timeOf = ({ at }: Entry) => new Date(at).toISOString().slice(0, 19).replace("T", " ");

const everyCall = (calls: Entry[]) => [
  ["time (UTC)", "model", "purpose", "tokens in", "out", "cost", "failure"],
  ...calls.map((it) => {
    const { model, purpose, promptTokens, completionTokens, usd, failure } = it;
    return [timeOf(it), model, purpose, `${promptTokens}`, `${completionTokens}`, dollars(usd), failure ?? ""];
  }),
];

const byDay = (calls: Entry[]) => [
  ["day (UTC)", "model", "calls", "failed", "tokens in", "out", "cost"],
  ...[...groupBy(calls, (it) => `${timeOf(it).slice(0, 10)}\n${it.model}`)].map(([key, alike]) => {
    const { calls, failed, promptTokens, completionTokens, usd } = spendOf(alike);
    return [...key.split("\n"), ...[calls, failed, promptTokens, completionTokens].map(String), dollars(usd)];
  }),
];

/** `fixhunt spend`: the ledger of calls to paid services. */
export async function spend(options: { days?: number; all?: boolean; json?: boolean }): Promise<number> {
  const calls = await withStore((store) => store.ledger.calls(options.days ? Date.now() - options.days * DAY_MS : 0));
  const total = spendOf(calls);
  if (options.json) process.stdout.write(jsonDocument({ total, calls }));
  else if (calls.length === 0) process.stdout.write("No call to a paid service is on record.\n");
  else process.stdout.write(`${alignedLines(options.all ? everyCall(calls) : byDay(calls))}\n${spendWords(total)}\n`);
  return 0;
}
