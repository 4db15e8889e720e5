import { existsSync } from "node:fs";
import { SetupError } from "../core/errors.js";
import type { Finding } from "../core/finding.js";
import { coloursFor } from "../report/colours.js";
import { publishBreak, publishEvidence } from "../report/evidence.js";
import { findingJson, jsonDocument, sheetPath } from "../report/json.js";
import { findingLines } from "../report/listing.js";
import { renderBreak } from "../report/scan.js";
import { renderFinding } from "../report/terminal.js";
import { visible } from "../report/visible.js";
import { type Store, withStore } from "../store/store.js";

const MAX_CHOICES = 10;

/** `fixhunt show <id>`: prints one stored finding. Any unique start of its id will do. */
export async function show(id: string, options: { json?: boolean }): Promise<number> {
  const [broken, ...others] = await withStore((store) =>
    id && store.findings({ idPrefix: id }).length === 0 ? store.breaks(id) : [],
  );
  if (broken && others.length === 0) {
    publishBreak(broken);
    const json = jsonDocument({ ...broken, sheet: sheetPath(broken) });
    process.stdout.write(options.json ? json : `${renderBreak(broken, coloursFor(process.stdout))}\n`);
    return 0;
  }
  const finding = await withStore((store) => {
    const found = store.finding(id) ?? onlyMatch(store, id);
    // Sheets get deleted, and a run can be killed between storing a finding and writing its sheet.
    return existsSync(sheetPath(found)) ? found : publishEvidence(store, found.id);
  });
  process.stdout.write(
    options.json ? jsonDocument(findingJson(finding)) : `${renderFinding(finding, coloursFor(process.stdout))}\n`,
  );
  return 0;
}

function onlyMatch(store: Store, idPrefix: string): Finding {
  const matches = idPrefix === "" ? [] : store.findings({ idPrefix });
  const [first] = matches;
  if (!first) {
    const remedy =
      store.runs().length > 0
        ? "`fixhunt findings --all` lists the ids."
        : "Nothing is stored yet: run `fixhunt hunt <rule>` first.";
    throw new SetupError(`No finding has the id "${visible(idPrefix)}". ${remedy}`);
  }
  if (matches.length === 1) return first;
  const choices = findingLines(matches.slice(0, MAX_CHOICES), coloursFor({ isTTY: false }), { withTool: true });
  if (matches.length > MAX_CHOICES) choices.push("…");
  throw new SetupError(
    [`${matches.length} ids start with "${visible(idPrefix)}". Give more of one:`, ...choices].join("\n  "),
  );
}
