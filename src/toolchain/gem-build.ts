import { cp, mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { interruption } from "../core/interruption.js";
import { BASE_ENV } from "../sandbox/sandbox.js";
import { run } from "./run.js";
import { mountsFor } from "./runtime.js";
import { openBubblewrap } from "./sandboxes/open.js";

const LIMITS = { seconds: 600, memoryBytes: 2 ** 32, diskBytes: 2 ** 30, processes: 256, outputBytes: 2 ** 26 };
const LAST_LINES = 12;
const HOME = "home";
const ARCHIVE = "home.tar";

/** Only Ruby's own gems count as installed, and they spare building json. */
export const gemPaths = (home: string) => ({ GEM_HOME: home, GEM_PATH: home });

/** Prints Ruby's path and prefix, and whether the gems in this folder have extensions or plugins. */
const SURVEY = `
require "rubygems/package"
gems = Dir["*.gem"].map { |file| Gem::Package.new(file) }
puts RbConfig.ruby, RbConfig::CONFIG["prefix"], gems.any? { |gem| gem.spec.extensions.any? }
puts gems.any? { |gem| gem.contents.any? { |file| File.basename(file).start_with?("rubygems_plugin") } }`;

/** A folder of downloaded gems, and the Ruby that they are for. */
interface Gems {
  folder: string;
  ruby: string;
  prefix: string;
  isNative: boolean;
  /** Whether installing them runs code of theirs. */
  runsCode: boolean;
}

export async function surveyGems(folder: string): Promise<Gems> {
  const [ruby = "", prefix = "", native, plugin] = (await run("ruby", ["-e", SURVEY], { cwd: folder })).split("\n");
  return { folder, ruby, prefix, isNative: native === "true", runsCode: native === "true" || plugin === "true" };
}

/** The folder comes back as one archive, which keeps its modes and links. */
const BUILD = `export GEM_HOME="$PWD/${HOME}" GEM_PATH="$PWD/${HOME}" && "$@" && tar --create --file=${ARCHIVE} ${HOME}`;

async function buildInSandbox({ folder, ruby, prefix }: Gems, command: string[], home: string): Promise<void> {
  const sandbox = await openBubblewrap(() => {});
  // As a project, because only that has the mapped user that GNU make needs.
  const snapshot = `${folder}-snapshot`;
  await cp(folder, snapshot, { recursive: true });
  const image = await sandbox.prepare({
    mounts: mountsFor([prefix, ruby]),
    project: { path: folder, snapshot, shared: [] },
  });
  const { status, stdout, stderr, files } = await sandbox.run(image, {
    argv: ["sh", "-c", BUILD, "sh", ...command],
    env: { PATH: `${dirname(ruby)}:${BASE_ENV.PATH}` },
    limits: LIMITS,
    collect: true,
    signal: interruption,
  });
  const archive = files.get(ARCHIVE);
  if (status !== 0 || !archive) {
    // gem ends on the paths of logs, which went with the sandbox.
    const output = `${stdout}${stderr}`.replace(/^(Gem files will remain|Results logged to).*|^\s*\n/gm, "");
    const ending = output.trim().split("\n").slice(-LAST_LINES).join("\n");
    throw new Error(`the build in the sandbox ended with status ${status}:\n${ending}`);
  }
  const file = join(folder, ARCHIVE);
  await writeFile(file, archive);
  await mkdir(home, { recursive: true });
  const { extract } = await import("tar");
  await extract({ file, cwd: home, strip: 1, strict: true, preserveOwner: false });
}

/** Runs `gem` offline on downloaded gems, with none of the user's settings. No code of theirs runs on the host. */
export async function installGems(gems: Gems, args: string[], home: string): Promise<void> {
  const command = [gems.ruby, "-r", "rubygems/gem_runner", "-e", "Gem::GemRunner.new.run(ARGV)", "--", ...args];
  if (gems.runsCode) return buildInSandbox(gems, command, home);
  // Plain gems are only unpacked, so they install where no sandbox starts, as in the build of an image.
  const bare = Object.entries({ ...gemPaths(home), HOME: gems.folder, PATH: process.env.PATH });
  await run("env", ["-i", ...bare.map((entry) => entry.join("=")), ...command], { cwd: gems.folder });
}
