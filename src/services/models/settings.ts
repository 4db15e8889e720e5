import { SetupError } from "../../core/errors.js";
import { isLoopback } from "../../core/loopback.js";
import { isHttpUrl } from "../../core/text.js";
import { keyNamed } from "../keys.js";

export type Role = "hunter" | "reducer" | "grader";

export interface Model {
  id: string;
  /** USD for a million tokens. */
  price: { prompt: number; completion: number };
}

export interface ModelSettings {
  key: string;
  url: string;
  thinking: boolean;
  roles: Record<Role, Model>;
}

const TOKEN_FACTORY = "https://api.tokenfactory.nebius.com/v1";
const SUPER = "nvidia/nemotron-3-super-120b-a12b";
const ULTRA = "nvidia/Nemotron-3-Ultra-550b-a55b";
const LIGHTNING = "nvidia/Nemotron-3_5-Lightning";

const PRICES = new Map([
  [SUPER, { prompt: 0.3, completion: 0.9 }],
  [ULTRA, { prompt: 1, completion: 3 }],
  [LIGHTNING, { prompt: 0.06, completion: 0.24 }],
  ["nvidia/NVIDIA-Nemotron-3-Nano-30B-A3B", { prompt: 0.06, completion: 0.24 }],
]);

/** A role's own setting, or else the one for all roles. */
const setting = (role: Role, suffix = "") =>
  (process.env[`FIXHUNT_MODEL_${role.toUpperCase()}${suffix}`] || process.env[`FIXHUNT_MODEL${suffix}`])?.trim();

function modelFor(role: Role, usual: string): Model {
  const id = setting(role) || usual;
  const [, prompt, completion] = /^(\d*\.?\d+) *, *(\d*\.?\d+)$/.exec(setting(role, "_PRICE") ?? "") ?? [];
  if (prompt) return { id, price: { prompt: Number(prompt), completion: Number(completion) } };
  const price = PRICES.get(id);
  if (price && !setting(role, "_PRICE")) return { id, price };
  throw new SetupError(
    `The budget needs the price of ${id}. Set FIXHUNT_MODEL_PRICE to the USD for a million tokens in and out, ` +
      'such as "0.3,0.9", or "0,0" for a server of your own.',
  );
}

/** Token Factory has several regions, and a gateway to it may run on this machine. */
function mayHaveNebiusKey({ protocol, hostname }: URL): boolean {
  return isLoopback(hostname) || (protocol === "https:" && hostname.endsWith(".nebius.com"));
}

/** Undefined where no key turns the models on. */
export function modelSettings(): ModelSettings | undefined {
  const url = process.env.FIXHUNT_MODEL_URL?.trim();
  const ownKey = keyNamed("FIXHUNT_MODEL_KEY");
  const key = ownKey ?? keyNamed("NEBIUS_API_KEY");
  if (!key) return undefined;
  if (ownKey && !url) throw new SetupError("FIXHUNT_MODEL_KEY is for another server: set FIXHUNT_MODEL_URL to it.");
  if (url && !isHttpUrl(url)) {
    throw new SetupError("FIXHUNT_MODEL_URL must be a URL such as http://127.0.0.1:8080/v1.");
  }
  if (url && !ownKey && !mayHaveNebiusKey(new URL(url))) {
    throw new SetupError(
      "NEBIUS_API_KEY is for Token Factory, and FIXHUNT_MODEL_URL names another server. Set FIXHUNT_MODEL_KEY to that server's key, or to any text if it needs none.",
    );
  }
  return {
    key,
    url: url || TOKEN_FACTORY,
    thinking: /^(on|true|1)$/i.test(process.env.FIXHUNT_MODEL_THINKING ?? ""),
    roles: {
      hunter: modelFor("hunter", SUPER),
      reducer: modelFor("reducer", LIGHTNING),
      grader: modelFor("grader", ULTRA),
    },
  };
}
