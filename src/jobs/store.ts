import { Store } from "../store/store.js";

/** The upgrade loads grammars, which would double the time of `fixhunt findings`. */
export const openStore = (): Promise<Store> =>
  Store.open(async (store) => (await import("../triage/upgrade.js")).upgradeStore(store));

/** Opens the store for the length of `work`. */
export async function withStore<T>(work: (store: Store) => T | Promise<T>): Promise<T> {
  const store = await openStore();
  try {
    return await work(store);
  } finally {
    store.close();
  }
}
