import { type Call, dollars } from "../core/budget.js";
import { count } from "./words.js";

interface Spend {
  calls: number;
  failed: number;
  promptTokens: number;
  completionTokens: number;
  usd: number;
}

export function spendOf(calls: Call[]): Spend {
  const total = (of: (call: Call) => number) => calls.reduce((sum, call) => sum + of(call), 0);
  return {
    calls: calls.length,
    failed: total(({ failure }) => Number(failure !== null)),
    promptTokens: total(({ promptTokens }) => promptTokens),
    completionTokens: total(({ completionTokens }) => completionTokens),
    usd: total(({ usd }) => usd),
  };
}

export const spendWords = ({ calls, failed, usd }: Spend): string =>
  `Spent ${dollars(usd)} in ${count(calls, "call")}${failed > 0 ? `, of which ${failed} failed` : ""}.`;
