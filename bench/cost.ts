import { dollars } from "../src/core/budget.js";
import { startGithub } from "../tests/stand-ins/github.js";
import { LIGHTNING, type Prompt, startModels } from "../tests/stand-ins/models.js";
import { startTavily } from "../tests/stand-ins/tavily.js";
import { startWith } from "./cli.js";
import type { Figure } from "./figures.js";

const RULES = ["FURB129", "UP032", "complexity/useOptionalChain"];
const words = (length: number) => "word ".repeat(length / 5);

/** Answers every question at about the longest that its prompt allows. */
export function wordyModel({ model, instructions, material }: Prompt) {
  if (model === LIGHTNING) return words(2500);
  if (instructions.includes('"programs"')) {
    const programs = Array.from({ length: 8 }, () => ({ hazard: words(80), code: `${Math.random()} ${words(600)}` }));
    return { hazards: Array(6).fill(words(80)), programs };
  }
  if (instructions.includes('"query"')) return { explanation: words(500), query: "fix" };
  const names = [...material.matchAll(/<(finding-\d+)>/g)].map(([, name]) => name);
  const grades = Object.fromEntries(names.map((name) => [name, { reason: words(240), rank: "likely" }]));
  return names.length > 0 ? grades : { same: [1] };
}

/** What default hunts would be billed, with the real prompts, at the published prices. */
export async function cost(): Promise<Figure[]> {
  const reports = ["astral-sh/ruff", "biomejs/biome"].flatMap((repository) =>
    Array.from({ length: 8 }, (_, index) => ({ repository, number: index + 1, title: "fix", body: words(300) })),
  );
  const figures: Figure[] = [];
  for (const rule of RULES) {
    const servers = await Promise.all([startModels(wordyModel), startGithub(reports), startTavily(reports)]);
    const { stdout } = await startWith(Object.assign({}, ...servers.map(({ env }) => env)), "hunt", rule);
    for (const { close } of servers) close();
    const { findings } = JSON.parse(stdout) as { findings: { advisory?: { grade?: object } }[] };
    const graded = findings.filter(({ advisory }) => advisory?.grade).length;
    const [{ account, prompts }] = servers;
    figures.push({
      what: `Model calls of a default hunt of ${rule}`,
      measured: `${dollars(account.billed)} in ${prompts.length} calls; ${graded} of ${findings.length} graded`,
      target: "at most $0.02",
      met: account.billed > 0 && account.billed <= 0.02,
    });
  }
  return figures;
}
