import { existsSync } from "node:fs";
import { mkdir, readdir, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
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
    // Only Ruby's own gems count as installed, and they spare building json.
    const paths = { GEM_HOME: folder, GEM_PATH: folder };
    const options = { cwd: scratch, env: paths };
    const install = ["install", "--minimal-deps", "--no-document", "--no-user-install"];
    const plan = await run(gem, [...install, "--explain", pkg, "--version", version], options).catch((error) => {
      throw explain(error, release);
    });
    for (const [, name = "", wanted = ""] of plan.matchAll(/^ +(\w[\w.-]*?)-(\d+(?:\.\w+)*)(?:-[a-z].*)?$/gm)) {
      await run(gem, ["fetch", name, "--version", wanted], options);
    }
    // Downloading needs the user's settings. Building an extension runs the gem's code, which gets none of them.
    const bare = Object.entries({ ...paths, HOME: scratch, PATH: process.env.PATH }).map((entry) => entry.join("="));
    const ruby = await run("ruby", ["-e", "print RbConfig.ruby"], options);
    const offline = [...install, "--local", "--norc", "--bindir", join(scratch, "bin"), pkg, "--version", version];
    const command = ["-r", "rubygems/gem_runner", "-e", "Gem::GemRunner.new.run(ARGV)", "--", ...offline];
    await run("env", ["-i", ...bare, ruby, ...command], { cwd: scratch });
    if (platform && (await readdir(join(folder, "extensions"))).length > 0) {
      throw new Error(`${pkg} ${version} needs native extensions, and those built here do not fit the image's Ruby`);
    }
    if (!existsSync(join(scratch, "bin", binary))) return;
    await mkdir(join(folder, "bin"), { recursive: true });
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
