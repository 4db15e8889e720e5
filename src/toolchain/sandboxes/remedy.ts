import { existsSync, readFileSync } from "node:fs";

/** By the ids in os-release, which also names the distributions that this one is like. */
const INSTALL_COMMANDS: [ids: RegExp, command: string][] = [
  [/debian|ubuntu/, "sudo apt-get install"],
  [/fedora|rhel|centos/, "sudo dnf install"],
  [/suse/, "sudo zypper install"],
  [/arch/, "sudo pacman -S"],
  [/alpine/, "sudo apk add"],
];

/** Kernel settings that forbid user namespaces, each with the value that does so and one that does not. */
const BLOCKING_SETTINGS = [
  { name: "kernel.unprivileged_userns_clone", blocks: "0", allows: "1" },
  { name: "user.max_user_namespaces", blocks: "0", allows: "15000" },
];

/** Gives "" for a file that this machine lacks. */
type ReadFile = (path: string) => string;
const readSystemFile: ReadFile = (path) => (existsSync(path) ? readFileSync(path, "utf8").trim() : "");

export function installRemedy(packages: string, read = readSystemFile): string {
  const ids =
    read("/etc/os-release")
      .match(/^ID(_LIKE)?=.*/gm)
      ?.join(" ") ?? "";
  const command = INSTALL_COMMANDS.find(([pattern]) => pattern.test(ids))?.[1];
  return command ? `Run: ${command} ${packages}` : `Install ${packages} with your package manager.`;
}

/** What to do about a bubblewrap that is present but could not run anything. */
export function startRemedy(bwrap: string, complaints: string, read = readSystemFile): string {
  const setting = (name: string) => read(`/proc/sys/${name.replaceAll(".", "/")}`);
  if (/(prlimit|setsid|tar): (command not found|not found|unrecognized)|execute (setpriv|unshare)/.test(complaints)) {
    return `The sandbox needs util-linux and GNU tar. ${installRemedy("util-linux tar", read)}`;
  }
  if (setting("kernel.apparmor_restrict_unprivileged_userns") === "1") {
    // A profile for the copy in the cache would cover any program that the user put in its place.
    const isSystemWide = bwrap.startsWith("/usr/");
    const profile = `abi <abi/4.0>, profile fixhunt-bwrap ${isSystemWide ? bwrap : "/usr/bin/bwrap"} flags=(unconfined) { userns, }`;
    return [
      "AppArmor forbids user namespaces, as it does by default since Ubuntu 24.04. To allow them for bubblewrap, run:",
      ...(isSystemWide ? [] : ["  sudo apt-get install bubblewrap"]),
      `  echo '${profile}' | sudo tee /etc/apparmor.d/fixhunt-bwrap`,
      "  sudo apparmor_parser -r /etc/apparmor.d/fixhunt-bwrap",
      "Or, on a throwaway machine: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0",
    ].join("\n");
  }
  const blocking = BLOCKING_SETTINGS.find(({ name, blocks }) => setting(name) === blocks);
  if (blocking) return `User namespaces are turned off. Run: sudo sysctl -w ${blocking.name}=${blocking.allows}`;
  return "The sandbox needs to create namespaces. A container allows that with the --security-opt settings in docs/deploying.md.";
}
