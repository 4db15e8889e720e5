import { openTool } from "../hunt/open.js";
import type { ToolChoice } from "../linter/choice.js";
import { isHuntable, type Rule, reasonOutOfScope } from "../linter/rules.js";
import { jsonDocument } from "../report/json.js";
import { alignedLines } from "./columns.js";
import { interruptible } from "./interrupt.js";

interface Options extends Omit<ToolChoice, "tool"> {
  /** List the rules without a fix too. */
  all?: boolean;
  json?: boolean;
}

function fixOf({ removed, fixable, unsafeOnly }: Rule) {
  if (removed) return "removed";
  if (!fixable) return "none";
  return unsafeOnly ? "unsafe" : "default";
}

const FIX_NOTES = { removed: "removed", none: "no fix", unsafe: "needs --unsafe", default: "" };

/** `fixhunt rules`: lists what can be hunted in one linter. */
export const rules = (tool: string, options: Options): Promise<number> =>
  interruptible(async (host) => {
    const { linter } = await openTool({ ...options, tool }, host);
    const catalogue = await linter.rules();
    const fixable = catalogue.filter(isHuntable);
    const listed = (options.all ? catalogue : fixable).map(
      (rule) =>
        ({
          id: rule.id,
          name: rule.name,
          fix: fixOf(rule),
          hasOptions: Boolean(rule.schema),
          outOfScope: reasonOutOfScope(linter.spec, rule) ?? null,
          url: rule.url,
        }) as const,
    );
    const rows = listed.map(({ id, name, fix, outOfScope }) => [
      id,
      id.endsWith(name) ? "" : name,
      outOfScope && !FIX_NOTES[fix] ? `not run: ${outOfScope}` : FIX_NOTES[fix],
    ]);
    process.stdout.write(options.json ? jsonDocument({ tool: linter.tool, rules: listed }) : alignedLines(rows));
    host.note(
      `${fixable.length} of ${catalogue.length} rules of ${linter.tool.id} ${linter.tool.version} may have a fix.`,
    );
    return 0;
  });
