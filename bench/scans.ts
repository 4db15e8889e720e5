import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { cacheFolder } from "../src/core/paths.js";
import type { Break } from "../src/core/scan.js";
import { withScratch } from "../src/core/scratch.js";
import { openWorkspace } from "../src/scan/project/open.js";
import { Repository } from "../src/scan/project/repository.js";
import { TestCommand } from "../src/scan/testing/runners/command.js";
import { Suite } from "../src/scan/testing/suite.js";
import { host } from "../tests/support/subjects.js";
import { fixhunt, scratch, start } from "./cli.js";
import { type Figure, log, median, type Scope } from "./figures.js";
import { residentSamples } from "./qualities.js";

const TAPE = "tape 'test/**/*.js'";

/** `together` names the rules that break only as a pair; `packages` are what an npm project's tests import. */
const PROJECTS = [
  { name: "toolz", version: "1.1.0", tool: "ruff", run: "python -m pytest --doctest-modules toolz", breaks: true },
  {
    name: "boltons",
    version: "26.1.0",
    tool: "ruff",
    run: "python -m pytest --doctest-modules boltons tests",
    breaks: true,
    together: "F401+PLC0414",
  },
  { name: "cachetools", version: "7.0.6", tool: "ruff", run: "python -m pytest", breaks: false },
  { name: "six", version: "1.17.0", tool: "ruff", run: "python -m pytest", breaks: false },
  {
    name: "qs",
    version: "6.17.2",
    tool: "oxlint",
    run: TAPE,
    breaks: true,
    together: "typescript/no-unnecessary-type-conversion+unicorn/prefer-spread",
  },
  { name: "minimist", version: "1.2.8", tool: "oxlint", run: TAPE, breaks: false },
];
const NOT_FOR_TESTS =
  /lint|nyc|browserify|changelog|publish|aud$|npmignore|evalmd|mkdirp|glob|tinyify|unassert|flat|shake|collapser/;

/** The project from its registry, with its test packages, kept in the cache. */
async function fetched({ name, version, tool }: (typeof PROJECTS)[number]): Promise<string> {
  const folder = join(cacheFolder(), "bench", `${name}-${version}`);
  const root = join(folder, "project");
  if (existsSync(join(folder, "ready"))) return root;
  mkdirSync(root, { recursive: true });
  const inFolder = execa({ cwd: folder });
  if (tool === "ruff")
    await inFolder`python3 -m pip download --quiet --no-deps --no-binary ${name} ${name}==${version}`;
  else await inFolder`npm pack --silent ${name}@${version}`;
  await inFolder`tar -xf ${readdirSync(folder).find((file) => /gz$/.test(file)) ?? ""} -C project --strip-components=1`;
  const inRoot = execa({ cwd: root });
  if (tool === "ruff") {
    await inRoot`python3 -m venv .venv`;
    await inRoot`.venv/bin/pip install --quiet pytest`;
  } else {
    const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
    manifest.devDependencies = Object.fromEntries(
      Object.entries(manifest.devDependencies).filter(([id]) => !NOT_FOR_TESTS.test(id)),
    );
    writeFileSync(join(root, "package.json"), JSON.stringify(manifest));
    await inRoot`npm install --ignore-scripts --no-package-lock --legacy-peer-deps`;
  }
  writeFileSync(join(folder, "ready"), "");
  return root;
}

async function scanned(root: string, ...args: string[]) {
  const { stats, findings, totalSeconds } = await fixhunt("scan", root, "--rules", "ALL", "--unsafe", ...args);
  // Only the first breaks among the fixes to tests are traced, so the two searches are compared on the sources.
  const guilty = (findings as unknown as Break[])
    .filter(({ gate, hunks }) => !gate && !hunks.some(({ file }) => /(^|\/)test/.test(file)))
    .map(({ rules }) => rules.join("+"))
    .sort();
  return { ...(stats as unknown as { rules: number; testRuns: number }), guilty, seconds: totalSeconds };
}

const speedUp = (what: string, fast: number, slow: number, least: number): Figure => ({
  what,
  measured: `${(slow / fast).toFixed(1)} times (${fast.toFixed(1)} s against ${slow.toFixed(1)} s)`,
  target: `${least} times`,
  met: slow / fast >= least,
});

/** Adaptive scans of real projects, against one run for each rule. */
export async function scans(scope: Scope): Promise<Figure[]> {
  const figures: Figure[] = [];
  const total = { fast: 0, slow: 0 };
  for (const project of PROJECTS.filter(({ tool }) => scope.includes(tool))) {
    const { name, tool, run, breaks, together } = project;
    const root = await fetched(project);
    const fast = await scanned(root, "--tool", tool, "--run", run);
    const slow = await scanned(root, "--tool", tool, "--run", run, "--each");
    log(`${name}: ${JSON.stringify(fast)}\n  --each: ${JSON.stringify(slow)}`);
    total.fast += fast.seconds;
    total.slow += slow.seconds;
    const expected = breaks ? [...slow.guilty, ...(together ? [together] : [])].sort() : [];
    const met = String(fast.guilty) === String(expected) && breaks === slow.guilty.length > 0;
    figures.push({
      what: `${name}: guilty of ${fast.rules} rules`,
      measured: fast.guilty.join(", ") || "none",
      target: expected.join(", ") || "none",
      met,
    });
    if (!breaks && fast.rules >= 20) figures.push(speedUp(`${name}: against --each`, fast.seconds, slow.seconds, 3));
  }
  return [...figures, speedUp("All projects against --each", total.fast, total.slow, 2)];
}

function largeProject(): string {
  const root = join(scratch, "large");
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  for (let index = 0; index < 5000; index++)
    write(`src/d${index % 50}/m${index}.js`, `exports.size = ${index}.0;\n${"// a line of the file\n".repeat(80)}`);
  for (let index = 0; index < 15_000; index++) write(`node_modules/p${index % 500}/f${index}.js`, "x".repeat(20_000));
  write("package.json", JSON.stringify({ scripts: { test: "node --test" } }));
  write(
    "test/size.js",
    'require("node:test")("size", () => require("node:assert").equal(require("../src/d1/m1.js").size, 1));\n',
  );
  return root;
}

/** What a test run costs beside the tests, with 5,000 files and a 300 MB node_modules. */
export async function overhead(scope: Scope): Promise<Figure[]> {
  if (!scope.includes("oxlint")) return [];
  const root = largeProject();
  const seconds = await withScratch(async (folder) => {
    const workspace = await openWorkspace(await Repository.open(root, undefined, folder, host), {}, host);
    const suite = new Suite(workspace, new TestCommand("true", ""), host.signal);
    const times: number[] = [];
    // The worst case: a fix has changed every file.
    for (let run = 0; run < 7; run++) times.push((await suite.run({ files: workspace.sources }, 10)).seconds);
    return median(times);
  });
  const run = start("scan", root, "--rules", "unicorn/no-zero-fractions");
  const peak = Math.round(Math.max(...(await residentSamples(run))));
  const { exitCode, stderr, durationMs } = await run;
  if (exitCode !== 0) throw new Error(`The scan of the large project failed: ${stderr}`);
  return [
    {
      what: "Large project: overhead of a test run",
      measured: `${seconds.toFixed(2)} s`,
      target: "under 0.3 s",
      met: seconds < 0.3,
    },
    {
      what: `Large project: peak memory of a scan of ${Math.round(durationMs / 1000)} s`,
      measured: `${peak} MiB`,
      target: "under 1 GB",
      met: peak < 953,
    },
  ];
}
