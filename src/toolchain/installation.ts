import { type Static, Type } from "@sinclair/typebox";

/** A program on this machine, with all that a sandbox must show for it to run. */
export interface Installation {
  /** The absolute path of the executable. */
  bin: string;
  mounts: string[];
  /** The node_modules folder that holds its companions, if it may have one. */
  modules?: string;
}

const PackageName = Type.String({ pattern: "^[\\w@][\\w./-]*$" });

const PackageSchema = Type.Object(
  {
    from: Type.Union([
      Type.Literal("pypi"),
      Type.Literal("conda-forge"),
      Type.Literal("npm"),
      Type.Literal("rubygems"),
      Type.Literal("system"),
    ]),
    package: PackageName,
    with: Type.Optional(
      Type.Array(Type.String({ pattern: "^(@[\\w.-]+/)?\\w[\\w.-]*@\\d[\\w.+-]*$" }), {
        description: "npm only: companions to install beside it, each as name@version.",
      }),
    ),
    native: Type.Optional(
      Type.String({
        pattern: "^[\\w@][\\w./{}-]*$",
        description:
          "The program to run instead of the package's launcher script. pypi: a path in the wheel. npm: a path under node_modules, with {platform} and {arch}.",
      }),
    ),
  },
  { additionalProperties: false },
);
export type Package = Static<typeof PackageSchema>;

export const InstallSchema = Type.Object(
  {
    binary: Type.String({ pattern: "^[\\w.+-]+$", description: "The executable's name." }),
    routes: Type.Array(PackageSchema, {
      minItems: 1,
      description: "Tried in order; the makers' own package comes first.",
    }),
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
    executable: Type.Optional(
      Type.String({ description: "Its path in the folder that the probe prints, where it cannot print its own." }),
    ),
    image: Type.String({ description: "The container image that holds it, for a container or a remote sandbox." }),
    versions: Type.String({ description: "The semver range that the language's harness and seeds need." }),
    optional: Type.Optional(
      Type.String({
        description: "How to get it. With this, `doctor` and `tools install` pass on a machine without it.",
      }),
    ),
  },
  { additionalProperties: false },
);
export type Runtime = Static<typeof RuntimeSchema>;
