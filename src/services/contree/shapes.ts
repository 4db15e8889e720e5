import { type Static, type TSchema, Type } from "@sinclair/typebox";

// The parts of the service's documents that fixhunt uses. Answers may hold more.

const Maybe = <T extends TSchema>(schema: T) => Type.Optional(Type.Union([schema, Type.Null()]));
const Amount = Maybe(Type.Number({ minimum: 0 }));
const Uuid = Type.String({ pattern: "^[0-9a-fA-F-]{32,36}$" });

export const Identified = Type.Object({ uuid: Uuid });

export const Identity = Type.Object({
  permissions: Type.Record(Type.String(), Type.Boolean()),
  limits: Maybe(Type.Record(Type.String(), Type.Number())),
});
export type Identity = Static<typeof Identity>;

const Stream = Type.Object({
  value: Type.String(),
  encoding: Type.String({ pattern: "^(ascii|base64|utf-8)$" }),
  truncated: Maybe(Type.Boolean()),
});

export const Operation = Type.Object({
  status: Type.String({ pattern: "^(PENDING|ASSIGNED|EXECUTING|SUCCESS|FAILED|CANCELLED)$" }),
  error: Maybe(Type.String()),
  consumed_cpu: Amount,
  result_image_uuid: Maybe(Uuid),
  result: Maybe(Type.Object({ image: Maybe(Uuid) })),
  metadata: Maybe(
    Type.Object({
      result: Maybe(
        Type.Object({
          state: Maybe(Type.Object({ exit_code: Maybe(Type.Number()), timed_out: Maybe(Type.Boolean()) })),
          stdout: Maybe(Stream),
          stderr: Maybe(Stream),
          resources: Maybe(Type.Object({ cost: Amount, user_cpu_time: Amount, system_cpu_time: Amount })),
        }),
      ),
    }),
  ),
});
export type Operation = Static<typeof Operation>;

export const isOver = ({ status }: Operation): boolean => ["SUCCESS", "FAILED", "CANCELLED"].includes(status);

export const bytesOf = (stream: Static<typeof Stream> | null | undefined): Buffer =>
  Buffer.from(stream?.value ?? "", stream?.encoding === "base64" ? "base64" : "utf8");

/** The service's defaults are root, a network and a saved image, so none of those may be left out. */
export interface Spawn {
  image: string;
  command: string;
  args: string[];
  env: Record<string, string>;
  cwd: string;
  uid: number;
  gid: number;
  hostname: string;
  networking: { enabled: boolean };
  disposable: boolean;
  timeout: number;
  truncate_output_at: number;
  stdin?: { value: string; encoding: "base64"; close: true };
  files?: Record<string, { uuid: string; mode: string; uid: number; gid: number }>;
}
