import { createHash, randomUUID } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { type Static, type TSchema, Type } from "@sinclair/typebox";
import { Closed, validated } from "../../src/core/schema.js";
import { openMachines } from "./contree-machines.js";
import { type Received, type Reply, serve } from "./serve.js";

const ROOT = "/sandboxes/v1/";
const PRICE = { run: 0.000042, cpuSecond: 0.0103 };
const STANDARD_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";
const PERMISSIONS = ["import", "spawn", "spawn_disposable", "list", "cancel", "set_image_tag"];
const MAX = { timeout: 3600, uploadBytes: 128e6, outputBytes: 10_485_760 };

const { Optional } = Type;
const Id = Optional(Type.Integer({ minimum: 0 }));
const Flag = Optional(Type.Boolean());
const Tag = Type.String({ pattern: "^[A-Za-z0-9][A-Za-z0-9_-]*([:/.][A-Za-z0-9_-]+)*$" });
const Timeout = Type.Integer({ minimum: 1, maximum: MAX.timeout });
const Import = Closed({
  registry: Closed({ url: Type.String({ pattern: "^docker://" }) }),
  tag: Optional(Tag),
  timeout: Optional(Timeout),
});
const Spawn = Closed({
  image: Type.String(),
  command: Type.String(),
  args: Optional(Type.Array(Type.String())),
  shell: Flag,
  env: Optional(Type.Record(Type.String(), Type.String())),
  cwd: Optional(Type.String({ pattern: "^(/|$)" })),
  networking: Optional(Closed({ enabled: Flag })),
  disposable: Flag,
  // The service's default is not known, so it must be sent.
  timeout: Timeout,
  truncate_output_at: Optional(Type.Integer({ minimum: 1, maximum: MAX.outputBytes })),
  stdin: Optional(
    Closed({
      value: Type.String(),
      encoding: Optional(Type.String({ pattern: "^(ascii|base64)$" })),
      close: Type.Literal(true),
    }),
  ),
  files: Optional(
    Type.Record(
      Type.String({ pattern: "^/.*$" }),
      Closed({ uuid: Type.String(), mode: Optional(Type.String({ pattern: "^0[0-7]{3}$" })), uid: Id, gid: Id }),
      { additionalProperties: false },
    ),
  ),
  uid: Id,
  gid: Id,
  hostname: Optional(Type.String()),
  resources_limits: Optional(Closed({ max_layer_bytes: Type.Integer({ minimum: 1 }) })),
});
type SpawnBody = Static<typeof Spawn>;

interface StandInOperation {
  record: { uuid: string; kind: string; status: string; [more: string]: unknown };
  spawn?: SpawnBody;
  /** True unless the request turned it off. It is only recorded: no machine here has a network. */
  hadNetwork: boolean;
  usd: number;
  stop: AbortController;
  ended: Promise<void>;
}

export interface ContreeOptions {
  key?: string;
  hasAccess?: boolean;
  concurrency?: number;
  /** Whether results hold `resources.cost`. */
  reportsCost?: boolean;
}

class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

function known<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Refusal(404, `${what} not found`);
  return value;
}

function bodyOf<T extends TSchema>({ headers, body }: Received, schema: T): Static<T> {
  try {
    if (headers["content-type"] !== "application/json") throw new Error("The body must be application/json");
    return validated(schema, JSON.parse(`${body}`), "body");
  } catch (error) {
    throw new Refusal(400, (error as Error).message);
  }
}

function streamOf(bytes: Buffer, limit = 2 ** 20) {
  const kept = bytes.subarray(0, limit);
  const encoding = kept.some((byte) => byte > 127) ? "base64" : "ascii";
  return { value: kept.toString(encoding), encoding, ...(bytes.length > limit && { truncated: true }) };
}

/**
 * Token Factory Sandboxes on loopback. It runs what it is sent, and bills real CPU time. Each of `faults` answers one
 * request; `answer` is the true reply, for a fault that spares some requests or spoils the reply afterwards.
 */
export async function startContree(options: ContreeOptions = {}) {
  const { key = "stand-in-nebius-key", hasAccess = true, concurrency = 50, reportsCost = true } = options;
  const project = "project-stand-in";
  const machines = await openMachines();
  const images = new Set<string>();
  const tags = new Map<string, string>();
  const files = new Map<string, { uuid: string; sha256: string; size: number; source: string }>();
  const operations: StandInOperation[] = [];
  const running = () => operations.filter(({ record }) => record.status === "EXECUTING");
  const operationOf = (id: string) =>
    known(
      operations.find(({ record }) => record.uuid === id),
      "Operation",
    );
  const imageOf = (name: string) =>
    known(name.startsWith("tag:") ? tags.get(name.slice(4)) : images.has(name) ? name : undefined, "Image");
  const imageRecord = (uuid: string) => ({ uuid, tag: [...tags].find(([, it]) => it === uuid)?.[0] ?? null });
  const fileRecord = (sha256: string) => ({ ...known(files.get(sha256), "File"), source: undefined });

  function begin(kind: string, spawn: SpawnBody | undefined, work: (operation: StandInOperation) => Promise<object>) {
    if (!hasAccess) throw new Refusal(403, "Insufficient permissions: spawn or spawn_disposable");
    if (running().length >= concurrency) throw new Refusal(429, "Too many operations");
    const uuid = randomUUID();
    const record = { uuid, kind, status: "EXECUTING", error: null, result_image_uuid: null, metadata: spawn };
    const hadNetwork = spawn !== undefined && spawn.networking?.enabled !== false;
    const stop = new AbortController();
    const operation: StandInOperation = { record, spawn, hadNetwork, usd: 0, stop, ended: Promise.resolve() };
    operation.ended = work(operation).then(
      (outcome) => void Object.assign(record, { status: stop.signal.aborted ? "CANCELLED" : "SUCCESS" }, outcome),
      (error: Error) => void Object.assign(record, { status: "FAILED", error: error.message }),
    );
    operations.push(operation);
    return { status: 201, headers: { location: `/v1/operations/${uuid}` }, body: { ...spawn, uuid } };
  }

  function spawnInstance(spawn: SpawnBody): Reply {
    const image = imageOf(spawn.image);
    const placed = Object.entries(spawn.files ?? {}).map(([path, { uuid, mode = "0644" }]) => {
      const file = [...files.values()].find((it) => it.uuid === uuid);
      return { path, mode, source: known(file, "File").source };
    });
    return begin("instance", spawn, async (operation) => {
      const timeout = AbortSignal.timeout(spawn.timeout * 1000);
      const { status, stdout, stderr, user, system, ...saved } = await machines.boot(image, {
        argv: spawn.shell ? ["/bin/sh", "-c", spawn.command] : [spawn.command, ...(spawn.args ?? [])],
        env: { PATH: STANDARD_PATH, ...spawn.env },
        cwd: spawn.cwd || "/",
        uid: spawn.uid ?? 0,
        gid: spawn.gid ?? 0,
        hostname: spawn.hostname ?? "linuxkit",
        stdin: Buffer.from(spawn.stdin?.value ?? "", spawn.stdin?.encoding === "base64" ? "base64" : "ascii"),
        files: placed,
        keep: !spawn.disposable,
        signal: AbortSignal.any([operation.stop.signal, timeout]),
      });
      operation.usd = PRICE.run + (user + system) * PRICE.cpuSecond;
      if (operation.stop.signal.aborted) return {};
      if (saved.image) images.add(saved.image);
      const ending = status > 128 ? { exit_code: -1, signal: status - 128 } : { exit_code: status, signal: -1 };
      const result = {
        state: { ...ending, timed_out: timeout.aborted },
        stdout: streamOf(stdout, spawn.truncate_output_at),
        stderr: streamOf(stderr, spawn.truncate_output_at),
        resources: { ...(reportsCost && { cost: operation.usd }), user_cpu_time: user, system_cpu_time: system },
      };
      return { result_image_uuid: saved.image ?? null, metadata: { ...spawn, result } };
    });
  }

  const routes: Record<string, (request: Received, id: string) => Reply> = {
    "GET whoami": () => ({
      body: {
        token_uuid: randomUUID(),
        token_expiration: Math.round(Date.now() / 1000) + 300,
        permissions: Object.fromEntries(PERMISSIONS.map((name) => [name, hasAccess])),
        limits: { instance_max_concurrency: concurrency, instance_max_timeout: MAX.timeout },
        operations_stat: {},
      },
    }),
    "GET inspect/": ({ url }) => ({
      status: 302,
      headers: { location: `${imageOf(`tag:${url.searchParams.get("tag")}`)}/` },
    }),
    "GET inspect/{id}/": (_, id) => ({ body: imageRecord(imageOf(id)) }),
    "GET inspect/{id}/download": ({ url }, id) => {
      const path = machines.pathIn(imageOf(id), url.searchParams.get("path") ?? "");
      const body = readFileSync(known(existsSync(path) ? path : undefined, "Path"));
      return { headers: { "content-type": "application/octet-stream" }, body };
    },
    "POST images/import": (request) => {
      const { registry, tag } = bodyOf(request, Import);
      return begin("image_import", undefined, async () => {
        if (registry.url.includes("no-such-image")) throw new Error("manifest unknown");
        const image = await machines.importImage();
        images.add(image);
        if (tag) tags.set(tag, image);
        return { result: { image, tag: tag ?? null } };
      });
    },
    "PATCH images/{id}/tag": (request, id) => {
      tags.set(bodyOf(request, Closed({ tag: Tag })).tag, imageOf(id));
      return { body: imageRecord(id) };
    },
    "POST files": ({ headers, body }) => {
      if (headers["content-type"] !== "application/octet-stream") throw new Refusal(400, "The body must be raw bytes");
      if (body.length > MAX.uploadBytes) throw new Refusal(413, "The file is too large");
      const sha256 = createHash("sha256").update(body).digest("hex");
      if (!files.has(sha256))
        files.set(sha256, { uuid: randomUUID(), sha256, size: body.length, source: machines.store(body) });
      return { status: 201, body: fileRecord(sha256) };
    },
    "GET files/{id}": (_, sha256) => ({ body: fileRecord(sha256) }),
    "POST instances": (request) => spawnInstance(bodyOf(request, Spawn)),
    "GET operations/{id}": (_, id) => ({ body: operationOf(id).record }),
    "DELETE operations/{id}": (_, id) => {
      const { record, stop } = operationOf(id);
      if (record.status !== "EXECUTING") throw new Refusal(409, "The operation cannot be cancelled");
      stop.abort();
      return { status: 202 };
    },
  };

  function route(request: Received): Reply {
    const { method, url, headers } = request;
    if (headers.authorization !== `Bearer ${key}`) throw new Refusal(401, `Invalid token: ${headers.authorization}`);
    if (!headers.project) throw new Refusal(400, 'Missing "Project" header');
    if (headers.project !== project) throw new Refusal(403, "No access to this project");
    const [id = ""] = /[0-9a-f-]{36,64}/.exec(url.pathname) ?? [];
    const path = url.pathname.startsWith(ROOT) ? url.pathname.slice(ROOT.length) : "";
    return known(routes[`${method} ${id ? path.replace(id, "{id}") : path}`], "Route")(request, id);
  }

  function answer(request: Received): Reply {
    const zipped = ({ body = "", ...reply }: Reply) => ({
      ...reply,
      headers: { ...reply.headers, "content-encoding": "gzip" },
      body: gzipSync(body instanceof Uint8Array || body === "" ? body : JSON.stringify(body), { level: 1 }),
    });
    try {
      return zipped(route(request));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return zipped({ status: error.status, body: { status: error.status, error: error.message } });
    }
  }

  const { origin, requests, faults, close } = await serve(answer);
  return {
    env: { NEBIUS_API_KEY: key, NEBIUS_PROJECT_ID: project, FIXHUNT_SANDBOX_URL: `${origin}${ROOT.slice(0, -1)}` },
    requests,
    faults,
    answer,
    operations,
    tags,
    /** What the account would be charged so far. */
    billed: () => operations.reduce((sum, { usd }) => sum + usd, 0),
    async close() {
      close();
      for (const { stop } of running()) stop.abort();
      await Promise.all(operations.map(({ ended }) => ended));
      await machines.close();
    },
  };
}

export type ContreeStandIn = Awaited<ReturnType<typeof startContree>>;
