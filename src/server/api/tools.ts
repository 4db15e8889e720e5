import { Hono } from "hono";
import { Budget, type Call } from "../../core/budget.js";
import type { Versioned } from "../../core/finding.js";
import { openTool } from "../../hunt/open.js";
import { type Plan, planOf } from "../../hunt/sweep-rule.js";
import { loadSpecs } from "../../linter/specs.js";
import { refusal } from "../guard.js";
import { type Env, requireJobs, type Site } from "../site.js";

/** @public tests/schemas.test.ts finds it by its name. */
export interface RuleListing {
  tool: Versioned;
  /** Those that can be hunted. */
  rules: { id: string; name: string; unsafeOnly: boolean }[];
}

export const listTools = (): (Versioned & { language: string })[] =>
  loadSpecs([])
    .map(({ id, version, language }) => ({ id, version, language }))
    .sort((a, b) => a.id.localeCompare(b.id));

async function planFor({ settings, queue, store }: Site, tool: string): Promise<Plan> {
  const signal = AbortSignal.timeout(Math.ceil(settings.limits.seconds * 1000));
  const log = (call: Call) => store.ledger.add(call);
  if (settings.redis) {
    const { planOnWorkers } = await import("../../jobs/redis/executor.js");
    return planOnWorkers(settings.redis, tool, { usd: queue.allowance(), log, signal });
  }
  const budget = new Budget(queue.allowance(), log);
  return planOf((await openTool({ tool }, { signal, note() {}, backEnd: settings.sandbox, budget })).linter);
}

async function listRules(site: Site, id: string): Promise<RuleListing> {
  const { tool, rules } = await planFor(site, id);
  return { tool, rules: rules.flatMap(({ outOfScope, ...rule }) => (outOfScope ? [] : rule)) };
}

export function toolRoutes(site: Site) {
  const tools = listTools();
  const listings = new Map<string, Promise<RuleListing>>();
  return new Hono<Env>()
    .get("/", (context) => context.json({ tools }))
    .get("/:id/rules", async (context) => {
      const id = context.req.param("id").toLowerCase();
      if (!tools.some((tool) => tool.id === id)) throw refusal(404, "There is no such linter.");
      if (!listings.has(id)) {
        // The first listing installs and runs the linter, as a job would.
        requireJobs(site, context.var.viewer);
        listings.set(id, listRules(site, id));
      }
      try {
        return context.json(await listings.get(id));
      } catch (error) {
        listings.delete(id);
        throw refusal(503, (error as Error).message);
      }
    });
}
