import { SetupError } from "../core/errors.js";
import type { RunEvent } from "../core/event.js";
import { isBreak } from "../core/scan.js";
import { keeper } from "../jobs/keeper.js";
import { bisect as bisectFinding } from "../jobs/releases.js";
import { openServices, refuseUpload, type ServiceOptions } from "../jobs/services.js";
import { withStore } from "../jobs/store.js";
import type { ToolChoice } from "../linter/choice.js";
import { jsonDocument, sheetPath } from "../report/json.js";
import { historyWords } from "../report/releases.js";
import { visible } from "../report/visible.js";
import { headline } from "../report/words.js";
import { interruptible } from "./interrupt.js";
import { storedWithId } from "./stored.js";

/** `fixhunt bisect <id>`: names the release that brought a bug and the one that mended it. */
export const bisect = (id: string, options: ToolChoice & ServiceOptions & { json?: boolean }): Promise<number> =>
  interruptible(({ signal, note }) =>
    withStore(async (store) => {
      const finding = storedWithId(store, id);
      if (isBreak(finding))
        throw new SetupError(`${finding.id} is a scan's break, which has no program to bisect with.`);
      if (finding.source === "user") refuseUpload(options, "your program");
      const keep = keeper(store);
      const emit = (event: RunEvent) => (event.type === "note" ? note(event.text) : keep(event));
      const context = await openServices({ ...options, model: false, search: false }, { signal, emit });
      const { history, newest } = await bisectFinding(finding, options, context);
      const { older, newer } = history;
      const { brought, mended } = historyWords(history);
      const sheet = sheetPath(finding);
      const document = {
        id: finding.id,
        brought: older.without && older.lastWith,
        mended: newer.without,
        history,
        newest,
        sheet,
      };
      const lines = [
        headline(finding),
        `  Brought by: ${finding.tool.id} ${brought}`,
        `  Mended:     ${mended}`,
        `  ${sheet}`,
      ];
      process.stdout.write(options.json ? jsonDocument(document) : `\n${lines.map(visible).join("\n")}\n`);
      return 0;
    }),
  );
