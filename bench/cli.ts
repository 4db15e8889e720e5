import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import type { Stats } from "../src/core/event.js";
import type { Finding } from "../src/core/finding.js";
import { packagePath } from "../src/core/paths.js";

export const scratch = mkdtempSync(join(tmpdir(), "fixhunt-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export interface Report {
  verdict?: string;
  stats: Stats;
  findings: (Finding & { sheet: string })[];
  groups?: { rank: string }[];
  /** From the start of the process until a finding was on screen. */
  firstSeconds: number | undefined;
  totalSeconds: number;
}

/** Starts the built command with a store of its own, and no key that would cost money or change the figures. */
export const startWith = (env: Record<string, string>, ...args: string[]) =>
  execa(
    process.execPath,
    [
      packagePath("dist", "fixhunt.cjs"),
      ...args,
      "--json",
      ...(/^(hunt|sweep)$/.test(args[0] ?? "") ? ["--no-newest"] : []),
    ],
    {
      env: {
        FIXHUNT_HOME: mkdtempSync(join(scratch, "home-")),
        NEBIUS_API_KEY: "",
        FIXHUNT_MODEL_KEY: "",
        TAVILY_API_KEY: "",
        ...env,
      },
      reject: false,
    },
  );

export const start = (...args: string[]) => startWith({}, ...args);

export async function fixhunt(...args: string[]): Promise<Report> {
  const began = performance.now();
  const elapsed = () => (performance.now() - began) / 1000;
  const run = start(...args);
  let firstSeconds: number | undefined;
  run.stderr.on("data", (text) => {
    if (/^ *[0-9a-f]{10} /m.test(String(text))) firstSeconds ??= elapsed();
  });
  const { stdout, stderr, exitCode } = await run;
  if (exitCode === 2) throw new Error(`fixhunt ${args.join(" ")} failed: ${stderr}`);
  const nothing = { stats: { generated: 0, compared: 0, suspects: 0, confirmed: 0, seconds: 0 }, findings: [] };
  return { ...(stdout ? JSON.parse(stdout) : nothing), firstSeconds, totalSeconds: elapsed() };
}
