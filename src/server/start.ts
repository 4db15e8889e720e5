import { once } from "node:events";
import type { Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { createAdaptorServer } from "@hono/node-server";
import { Budget } from "../core/budget.js";
import { SetupError } from "../core/errors.js";
import type { Host } from "../core/host.js";
import { type Executor, performApart } from "../jobs/apart.js";
import { JobQueue } from "../jobs/queue.js";
import { openStore } from "../jobs/store.js";
import { modelSettings } from "../services/models/settings.js";
import { openSandbox } from "../toolchain/sandboxes/open.js";
import { Access } from "./access.js";
import { createApp } from "./app.js";
import { Feeds } from "./feeds.js";
import { Library } from "./library.js";
import { canTellAccounts } from "./peer.js";
import type { Settings } from "./settings.js";

const NO_CODES =
  "This server is read-only: it can be reached from other machines, and has no access codes. Its operator can set FIXHUNT_ACCESS_CODES.";

const NO_ACCOUNTS =
  "This system does not say which account a connection is from, so any account could use the server. Install lsof, or set FIXHUNT_ACCESS_CODES and sign in.";

/** Which sandbox jobs get, or why there can be no jobs. */
async function readiness(settings: Settings, host: Host) {
  const { sandbox, fallbackSandbox } = settings;
  if (settings.isHosted && settings.codes.length === 0) return { sandbox, readOnly: NO_CODES };
  // Workers have sandboxes of their own.
  if (settings.redis) return { sandbox, readOnly: null };
  const causes: string[] = [];
  for (const backEnd of fallbackSandbox ? [sandbox, fallbackSandbox] : [sandbox]) {
    try {
      await openSandbox({ ...host, backEnd, budget: new Budget(0) });
      if (causes.length > 0) host.note(`Using the ${backEnd} sandbox. ${causes[0]}`);
      return { sandbox: backEnd, readOnly: null };
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      causes.push(error.message);
    }
  }
  return { sandbox, readOnly: `This server is read-only, as it has no sandbox.\n${causes.join("\n")}` };
}

async function executorFor({ redis, projects, sandbox }: Settings): Promise<Executor> {
  if (!redis) return performApart;
  const { checkRedis, performOnWorkers, refuseLocal } = await import("../jobs/redis/executor.js");
  refuseLocal({ sandbox });
  if (projects.size > 1)
    throw new SetupError("Workers cannot read this machine's folders. Leave out the folders, or --redis.");
  await checkRedis(redis);
  return performOnWorkers(redis);
}

export async function startServer(asked: Settings, host: Host): Promise<{ url: string; close: () => Promise<void> }> {
  if (!asked.isHosted && !(await canTellAccounts())) throw new SetupError(NO_ACCOUNTS);
  const hasModels = asked.model !== false && Boolean(modelSettings());
  const execute = await executorFor(asked);
  const store = await openStore();
  const { sandbox, readOnly } = await readiness(asked, host);
  const settings = { ...asked, sandbox };
  const mayPay = hasModels || sandbox === "nebius" || Boolean(settings.redis);
  const queue = new JobQueue(store, execute, settings.limits, mayPay);
  const feeds = new Feeds(store);
  queue.on("change", (id) => feeds.changed(id)).on("trouble", host.note);
  const app = createApp({
    settings,
    store,
    queue,
    feeds,
    readOnly,
    library: new Library(store, settings.isHosted),
    access: new Access(settings, store),
  });

  const server = createAdaptorServer({ fetch: app.fetch }) as Server;
  await once(server.listen(settings.port, settings.host), "listening").catch((error: Error) => {
    throw new SetupError(
      `Cannot listen on ${settings.host}, port ${settings.port} (${error.message}). Choose another with --port.`,
    );
  });
  if (readOnly) host.note(readOnly);
  else queue.open();
  const { address, port } = server.address() as AddressInfo;
  return {
    url: `http://${isIPv6(address) ? `[${address}]` : address}:${port}`,
    async close() {
      server.close();
      server.closeAllConnections();
      await queue.close();
    },
  };
}
