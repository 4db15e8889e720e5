import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

// No test touches the user's store. The cache stays the default one, so that each linter is installed once.
const home = mkdtempSync(join(tmpdir(), "fixhunt-home-"));
process.env.FIXHUNT_HOME = home;
afterAll(() => rmSync(home, { recursive: true, force: true }));

// No test spends a developer's money.
for (const name of Object.keys(process.env))
  if (/^(NEBIUS_|TAVILY_|GITHUB_TOKEN|FIXHUNT_MODEL)/.test(name)) delete process.env[name];
