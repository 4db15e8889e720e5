import { existsSync } from "node:fs";
import { isBreak } from "../core/scan.js";
import { withStore } from "../jobs/store.js";
import { coloursFor } from "../report/colours.js";
import { publishStored } from "../report/evidence.js";
import { findingJson, jsonDocument, sheetPath } from "../report/json.js";
import { renderBreak } from "../report/scan.js";
import { knownSiblings } from "../report/siblings.js";
import { renderFinding } from "../report/terminal.js";
import { storedWithId } from "./stored.js";

/** `fixhunt show <id>`: prints one stored finding. Any unique start of its id will do. */
export const show = (id: string, { json }: { json?: boolean }): Promise<number> =>
  withStore((store) => {
    const found = storedWithId(store, id);
    // Sheets get deleted, and a run can be killed between storing a finding and writing its sheet.
    if (!existsSync(sheetPath(found))) publishStored(store, found.id);
    const colours = coloursFor(process.stdout);
    const text = isBreak(found)
      ? renderBreak(found, colours)
      : renderFinding(found, colours, knownSiblings(store, found));
    process.stdout.write(json ? jsonDocument(findingJson(found)) : `${text}\n`);
    return 0;
  });
