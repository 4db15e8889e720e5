import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { getConnInfo } from "@hono/node-server/conninfo";
import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { RateLimiterMemory } from "rate-limiter-flexible";
import writeFileAtomic from "write-file-atomic";
import { homeFolder } from "../core/paths.js";
import type { Store } from "../store/store.js";
import { refusal } from "./guard.js";
import type { Viewer } from "./library.js";
import type { Settings } from "./settings.js";

const COOKIE = "fixhunt_session";
const KEY_BYTES = 32;
const SESSION_SECONDS = 30 * 24 * 3600;
const WRONG_CODES_A_MINUTE = { fromOneAddress: 5, fromAll: 60 };

/** It outlives the server, so that a restart signs nobody out and private runs keep their owners. */
function serverSecret(): Buffer {
  const path = join(homeFolder(), "server.key");
  // Anyone could guess a key that was cut short, as by a power cut or a bad copy.
  const isWhole = (statSync(path, { throwIfNoEntry: false })?.size ?? 0) >= KEY_BYTES;
  if (!isWhole) writeFileAtomic.sync(path, randomBytes(KEY_BYTES), { mode: 0o600 });
  return readFileSync(path);
}

/** Tells who a request is from. Neither the cookie nor the store holds a code. */
export class Access {
  private readonly secret: Buffer;
  private readonly holders: Record<"code" | "session" | "owner", Buffer>[];
  private readonly fromOne = new RateLimiterMemory({ points: WRONG_CODES_A_MINUTE.fromOneAddress, duration: 60 });
  private readonly fromAll = new RateLimiterMemory({ points: WRONG_CODES_A_MINUTE.fromAll, duration: 60 });

  constructor(
    private readonly settings: Settings,
    store: Pick<Store, "exclusively">,
  ) {
    // The store's lock makes servers that start together agree on one key.
    this.secret = settings.codes.length > 0 ? store.exclusively(serverSecret) : randomBytes(KEY_BYTES);
    this.holders = settings.codes.map((code) => ({
      code: this.digest("code", code),
      session: this.digest("cookie", this.digest("session", code).toString("hex")),
      owner: this.digest("owner", code),
    }));
  }

  async viewerOf(context: Context): Promise<Viewer> {
    if (!this.settings.isHosted) return { owner: null, seesAll: true };
    const code = /^Bearer +(\S+)$/i.exec(context.req.header("authorization") ?? "")?.[1];
    const owner = code
      ? await this.ownerOf(context, code)
      : this.ownerWith("session", this.digest("cookie", getCookie(context, COOKIE) ?? ""));
    return { owner, seesAll: false };
  }

  async signIn(context: Context, code: string): Promise<void> {
    await this.ownerOf(context, code);
    const secure = this.settings.publicUrl?.protocol === "https:";
    const session = this.digest("session", code).toString("hex");
    setCookie(context, COOKIE, session, { httpOnly: true, sameSite: "Lax", secure, maxAge: SESSION_SECONDS });
  }

  signOut(context: Context): void {
    deleteCookie(context, COOKIE);
  }

  /** Past the limit a code is not even compared, so that going on guessing tells nothing. */
  private async ownerOf(context: Context, code: string): Promise<string> {
    const address = getConnInfo(context).remote.address ?? "";
    try {
      await this.fromOne.consume(address);
      await this.fromAll.consume("all");
    } catch {
      context.header("Retry-After", "60");
      throw refusal(429, "Too many wrong access codes. Try again in a minute.");
    }
    const owner = this.ownerWith("code", this.digest("code", code));
    if (!owner) throw refusal(401, "That access code is wrong.");
    await Promise.all([this.fromOne.reward(address), this.fromAll.reward("all")]);
    return owner;
  }

  /** Digests have one length and all are compared, so the time taken says nothing. */
  private ownerWith(field: "code" | "session", digest: Buffer): string | null {
    return this.holders.filter((holder) => timingSafeEqual(holder[field], digest))[0]?.owner.toString("hex") ?? null;
  }

  private digest(purpose: string, text: string): Buffer {
    return createHmac("sha256", this.secret).update(`${purpose}\n${text}`).digest();
  }
}
