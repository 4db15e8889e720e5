#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, CommanderError, Option } from "commander";
import { FixhuntError } from "../core/errors.js";
import { RANKS } from "../core/finding.js";
import { SANDBOXES } from "../core/host.js";
import { packagePath } from "../core/paths.js";
import { jsonDocument } from "../report/json.js";
import { linesOf, visible } from "../report/visible.js";
import { amountOfDollars, collected, commaList, positiveNumber, wholeNumber } from "./arguments.js";

const { version, description } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
const program = new Command("fixhunt")
  .description(description)
  .version(version)
  .exitOverride()
  .enablePositionalOptions();
program.addHelpText("after", "\nExample:\n  fixhunt hunt FURB129");

type Action = (...args: never[]) => Promise<number>;

/** Each command's module is loaded only when it runs, so that the others start fast. */
function command(usage: string, summary: string, example: string, load: () => Promise<Action>, parent = program) {
  return parent
    .command(usage)
    .description(summary)
    .addHelpText("after", `\nExample:\n  fixhunt ${example}`)
    .option("--json", "print one JSON document on stdout")
    .action(async (...args) => {
      process.exitCode = await (await load())(...(args as never[]));
    });
}

const shared = {
  tool: () => new Option("--tool <id[@version]>", "the linter; by default the rule's, at its pinned version"),
  projectTool: () => new Option("--tool <id[@version]>", "the linter; by default the project's"),
  projectRules: () =>
    new Option("--rules <list>", "these ids or globs, or ALL; by default the project's").argParser(commaList),
  bin: () => new Option("--bin <path>", "test a local build of the linter"),
  toolFile: () => new Option("--tool-file <path>", "add a linter spec of your own (repeatable)").argParser(collected),
  unsafe: () => new Option("--unsafe", "also apply the fixes that are labelled unsafe"),
  options: () => new Option("--options <text>", "the rule's options, as its linter spells them"),
  seed: () => new Option("--seed <number>", "repeat an earlier run's random choices").argParser(wholeNumber(0)),
  seeds: () => new Option("--seeds <paths...>", "also start from this code, Markdown or checkout of the linter"),
  failOn: () =>
    new Option("--fail-on <what>", "exit 1 on any finding that is not intended, or on a new one").choices([
      "any",
      "new",
    ]),
  against: () => new Option("--against <version|path>", "compare with another release or build"),
  baseline: () => new Option("--baseline <file>", "findings that are accepted, and so not new"),
  updateBaseline: () => new Option("--update-baseline", "add this run's findings to the baseline"),
  sarif: () => new Option("--sarif <file>", "write the findings as SARIF 2.1.0"),
  summary: () => new Option("--summary <file>", "append a Markdown summary, as to $GITHUB_STEP_SUMMARY"),
  noNewest: () => new Option("--no-newest", "do not try the findings on the newest release"),
  sandbox: () =>
    new Option(
      "--sandbox <name>",
      "where programs run; nebius is paid (default: the first local one that works)",
    ).choices(SANDBOXES),
  redis: (about = "hand the work to `fixhunt worker` through this Redis") =>
    new Option("--redis <url>", about).env("FIXHUNT_REDIS_URL"),
  noModel: () => new Option("--no-model", "use no model, even with NEBIUS_API_KEY set"),
  rounds: () =>
    new Option("--rounds <count>", "rounds of programs from the model (default: 2)").argParser(wholeNumber(0)),
  budget: (usual = "0.05") =>
    new Option("--budget <usd>", `the most to spend on paid services (default: ${usual})`).argParser(amountOfDollars),
  search: () => new Option("--search", "look findings up in the linter's tracker (default with a key)"),
  noSearch: () => new Option("--no-search", "look nothing up"),
  sendCode: () => new Option("--send-code", "let your own code go to models, searches and a remote sandbox"),
};
const SERVICES = ["noModel", "budget", "search", "noSearch", "sendCode"] as const;

const GATE = ["against", "baseline", "updateBaseline"] as const;

const CI = ["sarif", "summary"] as const;

const taking = (base: Command, ...names: (keyof typeof shared)[]) =>
  names.reduce((it, name) => it.addOption(shared[name]()), base);

const hunt = command(
  "hunt <rule>",
  "generate programs on which a rule's fix goes wrong",
  "hunt FURB129 --tool ruff@0.9.6 --time 30",
  async () => (await import("./hunt.js")).hunt,
);
taking(
  hunt,
  "tool",
  "bin",
  "toolFile",
  "unsafe",
  "options",
  "seed",
  "seeds",
  "failOn",
  "sandbox",
  "rounds",
  "noNewest",
  ...GATE,
  ...CI,
  ...SERVICES,
)
  .option("--time <seconds>", "how long to search (default: 10, or no limit with --programs)", positiveNumber)
  .option("--programs <count>", "stop after this many programs", wholeNumber(1))
  .option("--all", "show contrived and intended findings in full");

const check = command(
  "check <rule> <file>",
  "run one program before and after a rule's fix",
  "check FURB129 example.py",
  async () => (await import("./check.js")).check,
);
taking(check, "tool", "bin", "toolFile", "unsafe", "options", "sandbox", ...CI, ...SERVICES);

const sweep = command(
  "sweep <tool>",
  "hunt every fixable rule of a linter",
  "sweep ruff@0.9.6 --rules 'FURB*,UP018'",
  async () => (await import("./sweep.js")).sweep,
);
taking(
  sweep,
  "bin",
  "toolFile",
  "unsafe",
  "seed",
  "seeds",
  "failOn",
  "sandbox",
  "rounds",
  "redis",
  "noNewest",
  ...GATE,
  ...CI,
  ...SERVICES,
)
  .option("--rules <list>", "only these ids, names or globs, separated by commas", commaList)
  .option(
    "--time <seconds>",
    "the average search for a rule (default: a whole linter takes ten minutes)",
    positiveNumber,
  )
  .option("--programs <count>", "stop each rule after this many programs, if its time has not run out", wholeNumber(1))
  .option("--fresh", "start again, and do not resume an interrupted sweep");

const scan = command(
  "scan <repo> [subfolder]",
  "test each rule's fix against a project's tests, and offer the rest as a patch",
  "scan . --rules ALL --unsafe",
  async () => (await import("./scan.js")).scan,
);
taking(scan, "projectTool", "bin", "toolFile", "unsafe", "projectRules", "sandbox", ...GATE, ...CI, ...SERVICES)
  .option("--run <command>", "the test command; by default the project's")
  .option("--setup <command>", "run this once in the sandbox, with a network, to install packages")
  .option("--time <seconds>", "stop after this long, and say what was left unjudged", positiveNumber)
  .option("--each", "run the tests once for every rule, without splitting");

command(
  "apply [folder]",
  "apply the verified patch of a folder's last scan",
  "apply . --commit",
  async () => (await import("./apply.js")).apply,
).option("--commit", "make one commit for each rule");

const risk = command(
  "risk <repo> [subfolder]",
  "list a project's enabled rules that have a known bug, without running tests",
  "risk .",
  async () => (await import("./risk.js")).risk,
);
taking(risk, "projectTool", "bin", "toolFile", "unsafe", "projectRules");

command(
  "findings",
  "list the stored findings, best first",
  "findings --rule FURB129",
  async () => (await import("./findings.js")).findings,
)
  .option("--tool <id[@version]>", "only this linter")
  .option("--rule <rule>", "only this rule")
  .addOption(new Option("--rank <rank>", "only this rank").choices(RANKS))
  .option("--all", "list intended changes too")
  .option("--bank", "list the findings that ship with fixhunt instead");

command("show <id>", "show one stored finding", "show 3f9a", async () => (await import("./show.js")).show);

const report = command(
  "report <id>",
  "write a finding in its project's issue form, with a regression fixture; posts nothing",
  "report 3f9a",
  async () => (await import("./report.js")).report,
);
taking(report, "toolFile");

const replay = command(
  "replay [ids-or-files...]",
  "run stored or exported findings again, by default all, each on its own release",
  "replay fixhunt-baseline.json --tool ruff@latest",
  async () => (await import("./replay.js")).replay,
).option("--tool <id[@version]>", "only this linter's findings, on this release");
taking(replay, "bin", "toolFile", "sandbox", "budget", "sendCode")
  .option("--rule <rule>", "only this rule")
  .option("--bank", "the findings that ship with fixhunt");

const bisect = command(
  "bisect <id>",
  "find the releases that brought a finding's bug and mended it",
  "bisect 3f9a",
  async () => (await import("./bisect.js")).bisect,
);
taking(bisect, "toolFile", "sandbox", "budget", "sendCode");

const serve = command(
  "serve [folders...]",
  "open the dashboard; the folders can be scanned from it",
  "serve --port 8080 ~/my-project",
  async () => (await import("./serve.js")).serve,
);
const setting = (flags: string, about: string, env: string) => new Option(flags, about).env(env);
taking(serve, "sandbox", "redis", "noModel", "search", "noSearch")
  .addOption(setting("--port <number>", "0 takes a free one", "PORT").default(7077).argParser(wholeNumber(0)))
  .addOption(
    setting("--host <address>", "any but loopback needs FIXHUNT_ACCESS_CODES", "FIXHUNT_HOST").default("127.0.0.1"),
  )
  .addOption(setting("--public-url <url>", "where visitors reach it", "FIXHUNT_PUBLIC_URL"))
  .addOption(
    setting("--repo-hosts <list>", "where visitors may scan from", "FIXHUNT_REPO_HOSTS")
      .default(["github.com", "gitlab.com", "codeberg.org"])
      .argParser(commaList),
  )
  .addOption(
    setting("--daily-budget <usd>", "the most to spend in a day", "FIXHUNT_DAILY_BUDGET")
      .default(1)
      .argParser(amountOfDollars),
  )
  .addOption(
    setting("--queue <count>", "the most jobs that may wait", "FIXHUNT_QUEUE").default(20).argParser(wholeNumber(1)),
  )
  .addOption(
    setting("--jobs <count>", "jobs at a time (default: 1, or 8 with Redis)", "FIXHUNT_JOBS").argParser(wholeNumber(1)),
  )
  .addOption(
    setting("--job-time <seconds>", "the longest that a job may run", "FIXHUNT_JOB_TIME")
      .default(1800)
      .argParser(positiveNumber),
  )
  .addOption(
    setting("--fallback-sandbox <name>", "to use where no local one works", "FIXHUNT_FALLBACK_SANDBOX").choices([
      "nebius",
    ]),
  );

const worker = command(
  "worker",
  "do the jobs that `serve` and `sweep` hand to a Redis",
  "worker --redis redis://127.0.0.1:6379 --jobs 4",
  async () => (await import("./worker.js")).worker,
);
taking(worker, "sandbox", "noModel", "noSearch")
  .addOption(shared.redis("where the jobs are").makeOptionMandatory())
  .addOption(
    setting("--jobs <count>", "jobs at a time (default: one a core)", "FIXHUNT_JOBS").argParser(wholeNumber(1)),
  )
  .option("--budget <usd>", "the most that one job may spend (default: what its sender allows)", amountOfDollars)
  .addOption(
    setting("--repo-hosts <list>", "where scans may clone from", "FIXHUNT_REPO_HOSTS")
      .default(["github.com", "gitlab.com", "codeberg.org"])
      .argParser(commaList),
  );

command(
  "render [folder]",
  "write the dashboard as a static site, by default to fixhunt-site",
  "render public",
  async () => (await import("./render.js")).render,
).option("--private", "include scans, checks and other findings from your own code");

const triage = command(
  "triage <id>",
  "grade a stored finding, and look it up in the linter's tracker",
  "triage 3f9a",
  async () => (await import("./triage.js")).triage,
);
taking(triage, "bin", "toolFile", "noModel", "budget", "noSearch", "sendCode");

command("spend", "show what paid services have cost", "spend --days 7", async () => (await import("./spend.js")).spend)
  .option("--days <count>", "only the last days", wholeNumber(1))
  .option("--all", "list every call");

const judgeEval = command(
  "judge-eval",
  "measure the grader and the model-free rank on labelled findings",
  "judge-eval --budget 0.25",
  async () => (await import("./judge-eval.js")).judgeEval,
);
taking(judgeEval, "noModel").addOption(shared.budget("0.25"));

const tools = command(
  "tools",
  "list the linters that can be hunted",
  "tools",
  async () => (await import("./tools.js")).tools,
);
taking(tools, "toolFile").enablePositionalOptions();
const toolTest = command(
  "test <spec>",
  "run the conformance suite on a linter's id or a spec file",
  "tools test ruff@0.9.6",
  async () => (await import("./tools.js")).testTool,
  tools,
);
taking(toolTest, "bin", "toolFile");
const toolInstall = command(
  "install [ids...]",
  "install these linters, or all, ahead of use",
  "tools install ruff@0.9.6 eslint",
  async () => (await import("./tools.js")).installTools,
  tools,
);
taking(toolInstall, "toolFile");

const rules = command(
  "rules <tool>",
  "list a linter's fixable rules",
  "rules biome",
  async () => (await import("./rules.js")).rules,
);
taking(rules, "bin", "toolFile").option("--all", "list the rules without a fix too");

const doctor = command(
  "doctor",
  "check the sandbox, the interpreters and the linters",
  "doctor",
  async () => (await import("./doctor.js")).doctor,
);
taking(doctor, "toolFile", "sandbox");

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // The reader, such as `head`, has all that it wants.
  if (error.code === "EPIPE") process.exit();
  throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  const known = error instanceof FixhuntError;
  const text = known ? error.message : `unexpected error: ${(error as Error).stack}`;
  process.stderr.write(`fixhunt: ${linesOf(text).map(visible).join("\n")}\n`);
  if (known && error.exitCode === 3 && process.argv.includes("--json"))
    process.stdout.write(jsonDocument({ error: text, findings: [] }));
  // Never 1, which scripts read as "a difference was found".
  process.exit(known ? error.exitCode : 2);
}
