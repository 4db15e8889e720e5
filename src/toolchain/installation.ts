import { type Static, Type } from "@sinclair/typebox";

/** A program on this machine, with all that a sandbox must show for it to run. */
export interface Installation {
  /** The absolute path of the executable. */
  bin: string;
  mounts: string[];
}

export const InstallSchema = Type.Object(
  {
    binary: Type.String({ pattern: "^[\\w.+-]+$", description: "The executable's name." }),
    routes: Type.Array(
      Type.Object(
        {
          from: Type.Union([Type.Literal("pypi"), Type.Literal("conda-forge")]),
          package: Type.String({ pattern: "^[\\w@][\\w./-]*$" }),
        },
        { additionalProperties: false },
      ),
      { minItems: 1, description: "Tried in order; the makers' own package comes first." },
    ),
  },
  { additionalProperties: false },
);
export type Install = Static<typeof InstallSchema>;

export const RuntimeSchema = Type.Object(
  {
    name: Type.String({ description: "As people write it, for messages." }),
    commands: Type.Array(Type.String(), { minItems: 1, description: "Looked up on PATH, in order." }),
    probe: Type.Array(Type.String(), {
      description:
        "Arguments that make it print three or more lines: its version, its real path, and each folder it needs.",
    }),
    versions: Type.String({ description: "The semver range that the language's harness and seeds need." }),
  },
  { additionalProperties: false },
);
export type Runtime = Static<typeof RuntimeSchema>;
