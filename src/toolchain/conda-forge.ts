import { NoSuchVersionError, PLAIN_FOLDER, type Release, type Route } from "./route.js";
import { CommandError, onPath, run } from "./run.js";

const CLIENTS = ["micromamba", "mamba", "conda"];

const specsOf = ({ package: pkg, siblings = [], version }: Release) =>
  [pkg, ...siblings].map((name) => `${name}==${version}`);

const createArgs = (specs: string[], folder: string) => [
  ...["create", "--yes", "--prefix", folder],
  ...["--override-channels", "--channel", "conda-forge", ...specs],
];

export async function condaCreate(specs: string[], folder: string): Promise<void> {
  const [client] = onPath(...CLIENTS);
  if (!client) throw new Error(`none of ${CLIENTS.join(", ")} is on PATH`);
  // Copies, because links would share their permissions with the user's other environments.
  await run(client, createArgs(specs, folder), { env: { CONDA_ALWAYS_COPY: "true", MAMBA_ALWAYS_COPY: "true" } });
}

export const condaForge: Route = {
  name: "conda-forge",
  clients: CLIENTS,
  install: (release, folder) =>
    condaCreate(specsOf(release), folder).catch((error: unknown) => {
      const isMissing = error instanceof CommandError && /does not exist|PackagesNotFound/.test(error.output);
      throw isMissing ? new NoSuchVersionError(`has no ${release.package} ${release.version} for this machine`) : error;
    }),
  plain: (release) => ({
    command: ["micromamba", ...createArgs(specsOf(release), `./${PLAIN_FOLDER}`)],
    bin: `${PLAIN_FOLDER}/bin/${release.binary}`,
  }),
};
