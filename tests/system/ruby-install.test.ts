import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { execaSync } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { installTool, plainInstall } from "../../src/toolchain/install.js";
import { openFolder } from "../sandbox/support.js";
import { projectWith } from "../support/projects.js";
import { outputInSandbox, setVariable, useEmptyCache, writeScript } from "../toolchain/support.js";

const BUILD = `
require "fileutils"
require "rubygems/package"
require "zlib"
specs = [["greeting", "2.0.0"], ["greeter", "1.0.0"], ["greeter", "1.1.0"], ["plain", "1.0.0"], ["plugged", "1.0.0"]].map do |name, version|
  Gem::Specification.new(name, version) do |spec|
    spec.summary = spec.author = name
    if name == "greeter"
      spec.executables = ["greeter"]
      spec.add_dependency "greeting"
    elsif name != "greeting"
      spec.executables = ["plain"]
      spec.files += ["lib/rubygems_plugin.rb"] if name == "plugged"
    else
      spec.files = ["lib/greeting.rb", "hello.c"]
      spec.extensions = ["extconf.rb"]
    end
  end
end
FileUtils.mkdir_p(%w[gems quick/Marshal.4.8])
specs.each do |spec|
  Gem::Package.build(spec, true, false, "gems/#{spec.file_name}")
  File.binwrite("quick/Marshal.4.8/#{spec.full_name}.gemspec.rz", Zlib.deflate(Marshal.dump(spec)))
end
{ specs: specs, latest_specs: specs, prerelease_specs: [] }.each do |name, listed|
  File.binwrite("#{name}.4.8.gz", Zlib.gzip(Marshal.dump(listed.map { [_1.name, _1.version, "ruby"] })))
end`;

/** Makes a gem server on loopback the user's only source. */
async function useGemServer(outside = openFolder()): Promise<void> {
  const mark = `File.write("${outside}/mark", "") rescue nil\n`;
  const root = projectWith({
    "bin/greeter": 'require "greeting"\nputs "#{GREETING} #{Gem.loaded_specs["greeter"].version}"\n',
    "bin/plain": 'puts "plain"\n',
    "lib/rubygems_plugin.rb": mark,
    "lib/greeting.rb": 'GREETING = IO.popen([File.join(__dir__, "../hello")]).read\n',
    "hello.c": '#include <stdio.h>\nint main(void) { printf("hello"); }\n',
    "extconf.rb": `${mark}abort "the build saw a user's variable" if ENV["DECOY"]\nFile.write("Makefile", "all install: hello\\nclean:\\n")\n`,
  });
  execaSync("ruby", ["-e", BUILD], { cwd: root });
  const server = createServer(({ url = "" }, response) => {
    const path = join(root, url);
    if (/\.(gem|gz|rz)$/.test(url) && existsSync(path)) response.end(readFileSync(path));
    else response.writeHead(404).end();
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  mkdirSync(setVariable("HOME", join(root, "home")));
  writeFileSync(
    join(root, "home", ".gemrc"),
    `:sources: ["http://127.0.0.1:${(server.address() as AddressInfo).port}/"]\n`,
  );
  setVariable("no_proxy", "127.0.0.1");
  useEmptyCache();
}

const quiet = () => {};

test("installs one version of a gem with what it needs, and builds it in the sandbox", async () => {
  const outside = openFolder();
  await useGemServer(outside);
  setVariable("DECOY", "1");
  const install = { binary: "greeter", routes: [{ from: "rubygems", package: "greeter" }] };
  expect(await outputInSandbox(await installTool({ id: "greeter", version: "1.0.0" }, install, quiet))).toBe(
    "hello 1.0.0",
  );
  expect(readdirSync(outside)).toEqual([]);
  await expect(installTool({ id: "greeter", version: "3.0.0" }, install, quiet)).rejects.toThrow(
    "There is no greeter 3.0.0",
  );
});

test.each([
  ["plain", false],
  ["plugged", true],
])("the gem %s needs a sandbox to install: %s", async (id, needsSandbox) => {
  await useGemServer();
  const folder = openFolder();
  writeScript(folder, "bwrap", '[ "$1" = --version ] && echo bubblewrap 0.9.0 || { echo denied >&2; exit 1; }');
  setVariable("PATH", `${folder}:${process.env.PATH}`);
  const installing = installTool(
    { id, version: "1.0.0" },
    { binary: "plain", routes: [{ from: "rubygems", package: id }] },
    quiet,
  );
  if (needsSandbox) await expect(installing).rejects.toThrow("The sandbox does not start");
  else expect(await outputInSandbox(await installing)).toBe("plain");
});

test("takes the system's copy only at the version that is asked for, and only until it changes", async () => {
  useEmptyCache();
  const install = { binary: "gem", routes: [{ from: "system", package: "ruby" }] };
  const tool = { id: "gem", version: execaSync("/usr/bin/gem", ["--version"]).stdout };
  setVariable("PATH", "/usr/bin:/bin");
  await expect(installTool({ ...tool, version: "0.0.1" }, install, quiet)).rejects.toThrow(
    `is version ${tool.version}`,
  );
  const installation = await installTool(tool, install, quiet);
  expect(await outputInSandbox(installation, "--version")).toBe(tool.version);
  expect(plainInstall(tool, install).bin).toBe("gem");

  const notes: string[] = [];
  await installTool(tool, install, (note) => notes.push(note));
  writeFileSync(join(installation.mounts[0], "system-stamp"), "0");
  await installTool(tool, install, (note) => notes.push(note));
  expect(notes).toHaveLength(1);
});
