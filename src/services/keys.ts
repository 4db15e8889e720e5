const KEY_NAMES = ["NEBIUS_API_KEY", "FIXHUNT_MODEL_KEY", "TAVILY_API_KEY", "GITHUB_TOKEN"] as const;
/** A shorter one is a placeholder for a local server, and hiding it would garble ordinary words. */
const SHORTEST_SECRET = 8;

/** Trimmed, because a key is often pasted with a line end. */
export const keyNamed = (name: (typeof KEY_NAMES)[number]): string | undefined =>
  process.env[name]?.trim() || undefined;

/** Services echo a wrong key in their errors, so whatever they send passes through here. */
export const withoutKeys = (text: string): string =>
  KEY_NAMES.reduce((clean, name) => {
    const key = keyNamed(name) ?? "";
    return key.length < SHORTEST_SECRET ? clean : clean.replaceAll(key, `<${name}>`);
  }, text);

/** Over this process's environment, it keeps our secrets from a program on the host, such as pip or git. */
export const NO_SECRETS = Object.fromEntries(
  [...KEY_NAMES, "FIXHUNT_ACCESS_CODES", "FIXHUNT_REDIS_URL"].map((name) => [name, undefined]),
);
