import { once } from "node:events";
import { type ServeOptions, settingsFrom } from "../server/settings.js";
import { startServer } from "../server/start.js";
import { note } from "./progress.js";

/** `fixhunt serve`: runs until it is told to stop. Jobs under way then go back to the queue. */
export async function serve(folders: string[], options: ServeOptions & { json?: boolean }): Promise<number> {
  const settings = settingsFrom(folders, options);
  const { url, close } = await startServer(settings, { signal: new AbortController().signal, note });
  const place = settings.publicUrl ? `${settings.publicUrl.origin}, and listens on ${url}` : url;
  process.stdout.write(options.json ? `${JSON.stringify({ url })}\n` : `The dashboard is at ${place}\n`);
  await Promise.race(["SIGINT", "SIGTERM"].map((signal) => once(process, signal)));
  await close();
  return 0;
}
