import { GLIBC_MINOR, type Platform } from "./guest.js";
import { NoSuchVersionError, PLAIN_FOLDER, type Route } from "./route.js";
import { CommandError, onPath, run } from "./run.js";

const CLIENTS = ["micromamba", "mamba", "conda"];

const createArgs = (spec: string, folder: string) => [
  ...["create", "--yes", "--prefix", folder],
  ...["--override-channels", "--channel", "conda-forge", spec],
];

/** A client on another system cannot see a glibc, and then finds that no package fits. */
const settingsFor = ({ arch }: Platform) => ({
  CONDA_SUBDIR: { x64: "linux-64", arm64: "linux-aarch64" }[arch],
  CONDA_OVERRIDE_GLIBC: `2.${GLIBC_MINOR}`,
});

async function runConda(args: string[], platform?: Platform): Promise<string> {
  const [client] = onPath(...CLIENTS);
  if (!client) throw new Error(`none of ${CLIENTS.join(", ")} is on PATH`);
  // Copies, because links would share their permissions with the user's other environments.
  const env = { CONDA_ALWAYS_COPY: "true", MAMBA_ALWAYS_COPY: "true", ...(platform && settingsFor(platform)) };
  return run(client, args, { env });
}

export const condaCreate = (spec: string, folder: string, platform?: Platform): Promise<string> =>
  runConda(createArgs(spec, folder), platform);

export const condaForge: Route = {
  name: "conda-forge",
  clients: CLIENTS,
  install: ({ package: pkg, version, platform }, folder) =>
    condaCreate(`${pkg}==${version}`, folder, platform).catch((error: unknown) => {
      const isMissing = error instanceof CommandError && /does not exist|PackagesNotFound/.test(error.output);
      throw isMissing ? new NoSuchVersionError(`has no ${pkg} ${version} for this machine`) : error;
    }),
  async releases(pkg, platform) {
    const found = JSON.parse(
      await runConda(["search", "--json", "--override-channels", "--channel", "conda-forge", pkg], platform),
    );
    // The first shape is mamba's, and the second conda's.
    return (found.result?.pkgs ?? found[pkg] ?? []).map(({ version }: { version: string }) => version);
  },
  plain: ({ package: pkg, version, binary }) => ({
    command: ["micromamba", ...createArgs(`${pkg}==${version}`, `./${PLAIN_FOLDER}`)],
    bin: `${PLAIN_FOLDER}/bin/${binary}`,
  }),
};
