import { rm, symlink } from "node:fs/promises";
import { join } from "node:path";
import { glob } from "tinyglobby";
import { withScratch } from "../core/scratch.js";
import { unpackDebianPackage } from "./apt.js";
import { GLIBC_MINOR, type Platform } from "./guest.js";
import { NoSuchVersionError, PLAIN_FOLDER, type Route } from "./route.js";
import { CommandError, onPath, run } from "./run.js";

const PYTHONS = ["python3", "python"];

/** Prints pip's folder, or else the wheel that ensurepip would install. Python can run either as it is. */
const LOCATE_PIP = `
import glob, importlib.util as util
pip, ensurepip = (util.find_spec(name) for name in ("pip", "ensurepip"))
wheels = glob.glob(ensurepip.submodule_search_locations[0] + "/_bundled/pip-*.whl") if ensurepip else []
wheels += glob.glob("/usr/share/python-wheels/pip-*.whl")
print(pip.submodule_search_locations[0] if pip else wheels[0] + "/pip" if wheels else "")`;

/** Debian and Ubuntu ship Python with neither pip nor ensurepip. */
async function fetchDebianPip(scratch: string): Promise<string> {
  const root = await unpackDebianPackage("python3-pip-whl", scratch).catch((error: Error) => {
    throw new Error(`Python has no pip, and fetching one failed (${error.message}). Install pip.`);
  });
  const [wheel = ""] = await glob("usr/share/python-wheels/pip-*.whl", { cwd: root });
  return join(root, wheel, "pip");
}

function explain(error: unknown, pkg: string, version: string): unknown {
  if (!(error instanceof CommandError)) return error;
  const offered = /from versions: (.*)\)/.exec(error.output)?.[1];
  if (offered === undefined) return error;
  if (offered !== "none") {
    const newest = offered.split(", ").slice(-3).join(", ");
    return new NoSuchVersionError(`has no ${pkg} ${version} for this machine; the newest are ${newest}`);
  }
  // pip also says "none" when it could not reach the index.
  const trouble = /Retrying.*after connection broken by (.*)|Could not fetch URL (.*)/.exec(error.output);
  return new Error(
    trouble ? `pip cannot reach its index: ${trouble[1] ?? trouble[2]}` : `pip finds no wheel of ${pkg}`,
  );
}

/** pip takes a tag literally, so every glibc that the guest's satisfies is named, the newest first. */
function wheelTags({ arch }: Platform): string[] {
  const glibcs = Array.from({ length: GLIBC_MINOR - 4 }, (_, age) => `manylinux_2_${GLIBC_MINOR - age}`);
  return [...glibcs, "manylinux2014"].map((tag) => `--platform=${tag}_${{ x64: "x86_64", arm64: "aarch64" }[arch]}`);
}

async function runPip(args: string[], scratch: string, platform?: Platform): Promise<string> {
  const [python] = onPath(...PYTHONS);
  if (!python) throw new Error("python3 is not on PATH");
  // Python imports from its working folder, which must not be the user's project.
  const options = { cwd: scratch, env: { PIP_USER: "0", PIP_REQUIRE_VIRTUALENV: "0", TMPDIR: scratch } };
  const pip = (await run(python, ["-c", LOCATE_PIP], options)) || (await fetchDebianPip(scratch));
  // Wheels only: building from source would run the package's code outside the sandbox.
  const flags = ["--only-binary=:all:", "--no-input", "--disable-pip-version-check"];
  return run(python, [pip, ...args, ...flags, ...(platform ? wheelTags(platform) : [])], options);
}

export const pypi: Route = {
  name: "PyPI",
  clients: PYTHONS,
  async install({ package: pkg, version, binary, native, platform }, folder, scratch) {
    await runPip(["install", "--no-compile", "--target", folder, `${pkg}==${version}`], scratch, platform).catch(
      (error) => {
        throw explain(error, pkg, version);
      },
    );
    if (!native) return;
    await rm(join(folder, "bin", binary), { force: true });
    await symlink(join("..", native), join(folder, "bin", binary));
  },
  releases: (pkg, platform) =>
    withScratch(async (scratch) => {
      const listing = await runPip(["index", "versions", pkg, "--retries=0", "--timeout=15"], scratch, platform);
      return /^Available versions: (.*)/m.exec(listing)?.[1]?.split(", ") ?? [];
    }),
  plain: ({ package: pkg, version, binary, native }) => ({
    command: ["python3", "-m", "pip", "install", "--quiet", "--target", PLAIN_FOLDER, `${pkg}==${version}`],
    bin: `${PLAIN_FOLDER}/${native ?? `bin/${binary}`}`,
  }),
};
