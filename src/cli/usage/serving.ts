import { type Command, Option } from "commander";
import { amountOfDollars, commaList, oneOf, positiveNumber, wholeNumber } from "./arguments.js";
import { commandsOf } from "./command.js";
import { shared, taking } from "./options.js";

const setting = (flags: string, about: string, env: string) => new Option(flags, about).env(env);

const repoHosts = (about: string) =>
  setting("--repo-hosts <list>", about, "FIXHUNT_REPO_HOSTS")
    .default(["github.com", "gitlab.com", "codeberg.org"])
    .argParser(commaList);

export function servingCommands(program: Command): void {
  const command = commandsOf(program.commandsGroup("Dashboard and workers:"));

  const serve = command(
    "serve [folders...]",
    "open the dashboard; the folders can be scanned from it",
    "serve --port 8080 ~/my-project",
    async () => (await import("../serve.js")).serve,
  );
  taking(serve, "sandbox", "redis", "noModel", "search", "noSearch")
    .addOption(setting("--port <number>", "0 takes a free one", "PORT").default(7077).argParser(wholeNumber(0)))
    .addOption(
      setting("--host <address>", "any but loopback needs FIXHUNT_ACCESS_CODES", "FIXHUNT_HOST").default("127.0.0.1"),
    )
    .addOption(setting("--public-url <url>", "where visitors reach it", "FIXHUNT_PUBLIC_URL"))
    .addOption(repoHosts("where visitors may scan from"))
    .addOption(
      setting("--daily-budget <usd>", "the most to spend in a day", "FIXHUNT_DAILY_BUDGET")
        .default(1)
        .argParser(amountOfDollars),
    )
    .addOption(
      setting("--queue <count>", "the most jobs that may wait", "FIXHUNT_QUEUE").default(20).argParser(wholeNumber(1)),
    )
    .addOption(
      setting("--jobs <count>", "jobs at a time (default: 1, or 8 with Redis)", "FIXHUNT_JOBS").argParser(
        wholeNumber(1),
      ),
    )
    .addOption(
      setting("--job-time <seconds>", "the longest that a job may run", "FIXHUNT_JOB_TIME")
        .default(1800)
        .argParser(positiveNumber),
    )
    .addOption(
      oneOf(
        ["nebius"],
        setting("--fallback-sandbox <name>", "to use where no local one works", "FIXHUNT_FALLBACK_SANDBOX"),
      ),
    );

  const worker = command(
    "worker",
    "do the jobs that `serve` and `sweep` hand to a Redis",
    "worker --redis redis://127.0.0.1:6379 --jobs 4",
    async () => (await import("../worker.js")).worker,
  );
  taking(worker, "sandbox", "noModel", "noSearch")
    .addOption(shared.redis("where the jobs are").makeOptionMandatory())
    .addOption(
      setting("--jobs <count>", "jobs at a time (default: one a core)", "FIXHUNT_JOBS").argParser(wholeNumber(1)),
    )
    .option("--budget <usd>", "the most that one job may spend (default: what its sender allows)", amountOfDollars)
    .addOption(repoHosts("where scans may clone from"));

  command(
    "render [folder]",
    "write the dashboard as a static site, by default to fixhunt-site",
    "render public",
    async () => (await import("../render.js")).render,
  ).option("--private", "include scans, checks and other findings from your own code");
}
