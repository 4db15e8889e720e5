import { setMaxListeners } from "node:events";

const controller = new AbortController();

/** Aborts when this whole process is told to stop its work. Installs obey it, however deep in a command they begin. */
export const interruption: AbortSignal = controller.signal;
setMaxListeners(0, interruption);

export const interrupt = (): void => controller.abort();
