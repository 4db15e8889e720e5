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

const codeIn = (context: Context) => /^Bearer +(\S+)$/i.exec(context.req.header("authorization") ?? "")?.[1];

/** Tells who a request is from. Neither the cookie nor the store holds a code, and the store holds no cookie. */
export class Access {
  private readonly secret: Buffer;
  private readonly holders: { code: Buffer; owner: string }[];
  private readonly fromOne = new RateLimiterMemory({ points: WRONG_CODES_A_MINUTE.fromOneAddress, duration: 60 });
  private readonly fromAll = new RateLimiterMemory({ points: WRONG_CODES_A_MINUTE.fromAll, duration: 60 });

  constructor(
    private readonly settings: Settings,
    private readonly store: Pick<Store, "exclusively" | "sessions">,
  ) {
    // The store's lock makes servers that start together agree on one key.
    this.secret = settings.codes.length > 0 ? store.exclusively(serverSecret) : randomBytes(KEY_BYTES);
    this.holders = settings.codes.map((code) => ({
      code: this.digest("code", code),
      owner: this.digest("owner", code).toString("hex"),
    }));
  }

  async viewerOf(context: Context): Promise<Viewer> {
    if (!this.settings.isHosted) return { owner: null, seesAll: true };
    const code = codeIn(context);
    return { owner: code ? await this.ownerOf(context, code) : this.ownerOfSession(context), seesAll: false };
  }

  /** For an answer that goes on, such as a stream: whether the session that asked for it has ended since. */
  hasSignedOut(context: Context, { owner }: Viewer): boolean {
    return owner !== null && !codeIn(context) && this.ownerOfSession(context) === null;
  }

  async signIn(context: Context, code: string): Promise<void> {
    const owner = await this.ownerOf(context, code);
    const cookie = randomBytes(KEY_BYTES).toString("hex");
    // The browser drops the cookie that it had, and so could never end that session.
    this.store.sessions.end(this.sessionOf(getCookie(context, COOKIE)));
    this.store.sessions.begin(this.sessionOf(cookie), owner, Date.now() + SESSION_SECONDS * 1000);
    const secure = this.settings.publicUrl?.protocol === "https:";
    setCookie(context, COOKIE, cookie, { httpOnly: true, sameSite: "Lax", secure, maxAge: SESSION_SECONDS });
  }

  signOut(context: Context): void {
    const cookie = deleteCookie(context, COOKIE);
    if (cookie) this.store.sessions.end(this.sessionOf(cookie));
  }

  private sessionOf(cookie = ""): string {
    return this.digest("cookie", cookie).toString("hex");
  }

  /** A session counts only while its code does. */
  private ownerOfSession(context: Context): string | null {
    const owner = this.store.sessions.ownerOf(this.sessionOf(getCookie(context, COOKIE)));
    return this.holders.find((holder) => holder.owner === owner)?.owner ?? null;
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
    // Digests have one length and all are compared, so the time taken says nothing.
    const digest = this.digest("code", code);
    const owner = this.holders.filter((holder) => timingSafeEqual(holder.code, digest))[0]?.owner;
    if (!owner) throw refusal(401, "That access code is wrong.");
    await Promise.all([this.fromOne.reward(address), this.fromAll.reward("all")]);
    return owner;
  }

  private digest(purpose: string, text: string): Buffer {
    return createHmac("sha256", this.secret).update(`${purpose}\n${text}`).digest();
  }
}
