import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { onPath } from "../../src/toolchain/run.js";
import { findBubblewrap, openSandbox } from "../../src/toolchain/sandboxes/open.js";
import { installRemedy, startRemedy } from "../../src/toolchain/sandboxes/remedy.js";
import { quietHost } from "../sandbox/support.js";
import { keepOnPath, setVariable, useEmptyCache, writeScript } from "./support.js";

const machineWith = (files: Record<string, string>) => (path: string) => files[path] ?? "";

it.for([["apt-get", "dpkg", "dpkg-deb", "tar"], ["micromamba"]])(
  "fetches bubblewrap once with %s",
  async (tools, { skip }) => {
    if (tools.some((tool) => onPath(tool).length === 0)) skip();
    const cache = useEmptyCache();
    keepOnPath(...tools, "chmod");
    const notes: string[] = [];
    await findBubblewrap((text) => notes.push(text));
    expect((await findBubblewrap((text) => notes.push(text))).bwrap).toBe(join(cache, "bubblewrap/bin/bwrap"));
    expect(notes).toHaveLength(1);
  },
);

it("refuses when bubblewrap is too old and none can be fetched", async () => {
  const cache = useEmptyCache();
  writeScript(keepOnPath(), "bwrap", "echo bubblewrap 0.4.1");
  await expect(openSandbox(quietHost)).rejects.toThrow(/apt: apt-get is not.*\n.*conda-forge: .*\n.* bubblewrap/);
  expect(existsSync(join(cache, "bubblewrap"))).toBe(false);
});

it("refuses when bubblewrap cannot start a sandbox", async () => {
  writeScript(keepOnPath(), "bwrap", '[ "$1" = --version ] && echo bubblewrap 0.9.0 || { echo denied >&2; exit 1; }');
  await expect(openSandbox(quietHost)).rejects.toThrow(
    /The sandbox does not start: denied\n.*namespaces.*\n\nA container needs.*\n +podman: it is not on PATH/,
  );
});

it("does not choose a Docker client that has no engine", async ({ skip }) => {
  if (onPath("docker").length === 0) skip();
  setVariable("DOCKER_HOST", `unix://${keepOnPath("docker")}/nothing.sock`);
  await expect(openSandbox({ ...quietHost, backEnd: "container" })).rejects.toThrow(/docker: .*nothing\.sock/);
});

it.each([
  ["ID=linuxmint\nID_LIKE=ubuntu", "sudo apt-get install bubblewrap"],
  ['ID="rocky"\nID_LIKE="rhel centos fedora"', "sudo dnf install bubblewrap"],
  ["ID=other", "your package manager"],
])("knows how %j installs packages", (osRelease, command) => {
  expect(installRemedy("bubblewrap", machineWith({ "/etc/os-release": osRelease }))).toContain(command);
});

it.each([
  ["kernel/apparmor_restrict_unprivileged_userns", "1", /install bubblewrap\n.*\/usr\/bin\/bwrap.*\n.*apparmor_parser/],
  ["user/max_user_namespaces", "0", /sysctl -w user.max_user_namespaces=/],
])("knows the remedy when %s is %s", (setting, value, remedy) => {
  expect(startRemedy("/cache/bwrap", "denied", machineWith({ [`/proc/sys/${setting}`]: value }))).toMatch(remedy);
});
