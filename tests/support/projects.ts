import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execaSync } from "execa";
import { scan } from "../../src/scan/scan.js";
import { installTool } from "../../src/toolchain/install.js";
import { scratchFolder } from "../report/scratch.js";
import { collect, host } from "./subjects.js";

/** A folder with these files, which lasts for one test. */
export function projectWith(files: Record<string, string>, name = "project"): string {
  const root = join(scratchFolder(), name);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

export async function scanOf(root: string, options = {}) {
  const events = await collect(scan(root, { riskyRules: async () => [], ...options }, host));
  return events.find((event) => event.type === "scanned").report;
}

export const gitIn = (root: string, ...args: string[]) =>
  execaSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", ...args], { cwd: root }).stdout;

/** Gives a project a virtual environment with pytest, and returns its site-packages. */
export async function addVenv(root: string): Promise<string> {
  const install = { binary: "pytest", routes: [{ from: "pypi", package: "pytest" }] };
  const [packages] = (await installTool({ id: "pytest", version: "8.3.5" }, install, () => {})).mounts;
  execaSync("python3", ["-m", "venv", "--without-pip", join(root, ".venv")]);
  const site = execaSync(join(root, ".venv/bin/python"), [
    "-c",
    "import site; print(site.getsitepackages()[0])",
  ]).stdout;
  execaSync("cp", ["-r", `${packages}/.`, site]);
  return site;
}
