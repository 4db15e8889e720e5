import { Hono } from "hono";
import { Budget } from "../../core/budget.js";
import type { Versioned } from "../../core/finding.js";
import { openTool } from "../../hunt/open.js";
import { chooseRules, reasonOutOfScope } from "../../linter/rules.js";
import { loadSpecs } from "../../linter/specs.js";
import { refusal } from "../guard.js";
import { type Env, requireJobs, type Site } from "../site.js";

export interface RuleListing {
  tool: Versioned;
  /** Those that can be hunted. */
  rules: { id: string; name: string; unsafeOnly: boolean }[];
}

export const listTools = (): (Versioned & { language: string })[] =>
  loadSpecs([])
    .map(({ id, version, language }) => ({ id, version, language }))
    .sort((a, b) => a.id.localeCompare(b.id));

async function listRules({ settings, queue, store }: Site, tool: string): Promise<RuleListing> {
  const budget = new Budget(queue.allowance(), (call) => store.ledger.add(call));
  const { linter } = await openTool(
    { tool },
    { signal: new AbortController().signal, note() {}, backEnd: settings.sandbox, budget },
  );
  const rules = chooseRules(await linter.rules(), undefined).filter((rule) => !reasonOutOfScope(linter.spec, rule));
  return { tool: linter.tool, rules: rules.map(({ id, name, unsafeOnly }) => ({ id, name, unsafeOnly })) };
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
