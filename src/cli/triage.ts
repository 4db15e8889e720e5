import { SetupError } from "../core/errors.js";
import type { RunEvent } from "../core/event.js";
import { isBreak } from "../core/scan.js";
import { releaseName } from "../core/version.js";
import { openTool } from "../hunt/open.js";
import { keeper } from "../jobs/keeper.js";
import { openServices, type ServiceOptions } from "../jobs/services.js";
import { withStore } from "../jobs/store.js";
import type { ToolChoice } from "../linter/choice.js";
import { advise } from "../triage/advisor.js";
import { exhibitOf, exhibitOfBreak } from "../triage/exhibit.js";
import { interruptible } from "./interrupt.js";
import { show } from "./show.js";
import { storedWithId } from "./stored.js";

/** `fixhunt triage <id>`: grades and searches a stored finding. Exit 3 where nothing could be added. */
export const triage = (id: string, options: ServiceOptions & ToolChoice & { json?: boolean }): Promise<number> =>
  interruptible(({ signal, note }) =>
    withStore(async (store) => {
      const found = storedWithId(store, id);
      const keep = keeper(store);
      let isAdvised = false;
      const emit = (event: RunEvent) => {
        keep(event);
        if (event.type === "note") note(event.text);
        if (event.type === "advised" && event.advice.upstream?.state !== "unsearched") isAdvised = true;
        if (event.type === "advised" && event.advice.upstream?.state === "unsearched")
          note(`The search failed: ${event.advice.upstream.because}`);
      };
      // Asking for triage is asking for a search.
      const context = await openServices({ search: true, ...options }, { signal, emit });
      if (!context.models && !context.trackers)
        throw new SetupError("With --no-search and no model there is nothing to do. NEBIUS_API_KEY turns grading on.");
      const tool = options.bin ? found.tool.id : releaseName(found.tool);
      const { linter } = await openTool({ ...options, tool }, context);
      await advise(context, linter, [isBreak(found) ? exhibitOfBreak(found) : exhibitOf(found)], context);
      await show(found.id, options);
      return isAdvised ? 0 : 3;
    }),
  );
