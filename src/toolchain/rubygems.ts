import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gemPaths, installGems, surveyGems } from "./gem-build.js";
import { NoSuchVersionError, PLAIN_FOLDER, type Release, type Route } from "./route.js";
import { CommandError, onPath, run } from "./run.js";

/** RubyGems' own wrapper finds its gems only through GEM_HOME. */
const launcher = ({ package: pkg, binary, version }: Release) => `#!/usr/bin/env ruby
Gem.use_paths(File.expand_path("..", __dir__), Gem.path)
load Gem.activate_bin_path("${pkg}", "${binary}", "${version}")
`;

function explain(error: unknown, { package: pkg, version }: Release): unknown {
  if (!(error instanceof CommandError)) return error;
  // gem also says that it found no such gem when it could not reach the source.
  const trouble = /Unable to download data from.*/.exec(error.output)?.[0];
  if (trouble) return new Error(trouble);
  return /Could not find a valid gem/.test(error.output) ? new NoSuchVersionError(`has no ${pkg} ${version}`) : error;
}

export const rubygems: Route = {
  name: "RubyGems",
  clients: ["gem"],
  async install(release, folder, scratch) {
    const { package: pkg, version, binary, platform } = release;
    const [gem] = onPath("gem");
    if (!gem) throw new Error("gem is not on PATH. It comes with Ruby.");
    const downloads = join(scratch, "gems");
    await mkdir(downloads);
    const options = { cwd: downloads, env: gemPaths(folder) };
    const install = ["install", "--minimal-deps", "--no-document", "--no-user-install"];
    const plan = await run(gem, [...install, "--explain", pkg, "--version", version], options).catch((error) => {
      throw explain(error, release);
    });
    for (const [, name = "", wanted = ""] of plan.matchAll(/^ +(\w[\w.-]*?)-(\d+(?:\.\w+)*)(?:-[a-z].*)?$/gm)) {
      await run(gem, ["fetch", name, "--version", wanted], options);
    }
    const gems = await surveyGems(downloads);
    if (platform && gems.isNative) {
      throw new Error(`${pkg} ${version} needs native extensions, and those built here do not fit the image's Ruby`);
    }
    await installGems(gems, [...install, "--local", "--norc", pkg, "--version", version], folder);
    if (!existsSync(join(folder, "bin", binary))) return;
    await writeFile(join(folder, "bin", binary), launcher(release), { mode: 0o755 });
  },
  async releases(pkg) {
    const listing = await run("gem", ["list", "--remote", "--all", "--exact", pkg], { cwd: tmpdir() });
    return /\((.*)\)/.exec(listing)?.[1]?.match(/\d[\w.]*/g) ?? [];
  },
  plain: ({ package: pkg, version, binary }) => ({
    command: ["gem", "install", "--no-document", "--install-dir", PLAIN_FOLDER, pkg, "--version", version],
    bin: `${PLAIN_FOLDER}/bin/${binary}`,
    env: [`GEM_HOME=${PLAIN_FOLDER}`],
  }),
};
