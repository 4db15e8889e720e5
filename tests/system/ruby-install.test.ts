import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { execaSync } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { installTool, plainInstall } from "../../src/toolchain/install.js";
import { projectWith } from "../support/projects.js";
import { outputInSandbox, setVariable, useEmptyCache } from "../toolchain/support.js";

const BUILD = `
require "fileutils"
require "rubygems/package"
require "zlib"
specs = [["greeting", "2.0.0"], ["greeter", "1.0.0"], ["greeter", "1.1.0"]].map do |name, version|
  Gem::Specification.new(name, version) do |spec|
    spec.summary = spec.author = name
    if name == "greeter"
      spec.executables = ["greeter"]
      spec.add_dependency "greeting"
    else
      spec.files = ["lib/greeting.rb"]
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
async function useGemServer(): Promise<void> {
  const root = projectWith({
    "bin/greeter": 'require "greeting"\nputs "#{GREETING} #{Gem.loaded_specs["greeter"].version}"\n',
    "lib/greeting.rb": 'GREETING = "hello"\n',
    "extconf.rb": `abort "the build saw a user's variable" if ENV["DECOY"]\nFile.write("Makefile", "all install clean:\\n")\n`,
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

test("installs one version of a gem with what it needs, and builds without the user's variables", async () => {
  await useGemServer();
  setVariable("DECOY", "1");
  const install = { binary: "greeter", routes: [{ from: "rubygems", package: "greeter" }] };
  expect(await outputInSandbox(await installTool({ id: "greeter", version: "1.0.0" }, install, quiet))).toBe(
    "hello 1.0.0",
  );
  await expect(installTool({ id: "greeter", version: "3.0.0" }, install, quiet)).rejects.toThrow(
    "There is no greeter 3.0.0",
  );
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
