import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { execa } from "execa";

export const SYSTEM = [
  "base-files",
  "mawk",
  "bash",
  "dash",
  "coreutils",
  "findutils",
  "grep",
  "sed",
  "tar",
  "util-linux",
];

/** These installed Debian packages, with all that they depend on. */
async function withDependencies(packages: string[]): Promise<string[]> {
  const format = ["Package", "Pre-Depends", "Depends"].map((field) => `\${${field}}`).join(",");
  const { stdout } = await execa("dpkg-query", ["--show", `--showformat=${format}\n`], { lines: true });
  const needs = new Map(
    stdout.map((line) => line.match(/(?<=^|[,|] ?)[\w.+-]+/g) ?? []).map((names) => [names[0], names]),
  );
  const all = new Set(packages);
  for (const name of all) for (const other of needs.get(name) ?? []) if (needs.has(other)) all.add(other);
  return [...all];
}

/** Writes a root file system made of this machine's packages, so that no test pulls an image. */
export async function writeRootFileSystem(archive: string, packages: string[], node?: string): Promise<void> {
  const { stdout } = await execa("dpkg-query", ["--listfiles", ...(await withDependencies(packages))], { lines: true });
  const paths = [
    ...stdout,
    "/lib64",
    "/etc/passwd",
    "/etc/group",
    "/etc/ld.so.cache",
    "/usr/bin/awk",
    "/etc/alternatives/awk",
    realpathSync("/usr/bin/awk"),
  ]
    .filter(
      (path) => /^\/[^.]/.test(path) && !/^\/(proc|sys|usr\/share\/(doc|man|locale))\b/.test(path) && existsSync(path),
    )
    .map((path) => join(realpathSync(dirname(path)), basename(path)));
  // Node goes where its own image has it.
  const extra = node ? [`--transform=s,^${node.slice(1)}$,usr/local/bin/node,`, node] : [];
  await execa("tar", ["--create", `--file=${archive}`, "--no-recursion", ...extra, "--files-from=-"], {
    input: [...new Set(paths)].join("\n"),
  });
}
