import { type Command, Option } from "commander";
import { SANDBOXES } from "../../core/host.js";
import { amountOfDollars, collected, commaList, oneOf, wholeNumber } from "./arguments.js";

/** The options that several commands take. */
export const shared = {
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
    oneOf(
      ["any", "new"],
      new Option("--fail-on <what>", "exit 1 on any finding that is not intended, or on a new one"),
    ),
  against: () => new Option("--against <version|path>", "compare with another release or build"),
  baseline: () => new Option("--baseline <file>", "findings that are accepted, and so not new"),
  updateBaseline: () => new Option("--update-baseline", "add this run's findings to the baseline"),
  sarif: () => new Option("--sarif <file>", "write the findings as SARIF 2.1.0"),
  summary: () => new Option("--summary <file>", "append a Markdown summary, as to $GITHUB_STEP_SUMMARY"),
  noNewest: () => new Option("--no-newest", "do not try the findings on the newest release"),
  sandbox: () =>
    oneOf(
      SANDBOXES,
      new Option("--sandbox <name>", "where programs run; nebius is paid (default: the first local one that works)"),
    ),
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
export const SERVICES = ["noModel", "budget", "search", "noSearch", "sendCode"] as const;

export const GATE = ["against", "baseline", "updateBaseline"] as const;

export const CI = ["sarif", "summary"] as const;

export const taking = (base: Command, ...names: (keyof typeof shared)[]) =>
  names.reduce((it, name) => it.addOption(shared[name]()), base);
