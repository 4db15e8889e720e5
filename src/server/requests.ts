import { type Static, Type } from "@sinclair/typebox";
import { SetupError } from "../core/errors.js";
import { Closed, validated } from "../core/schema.js";
import type { Task } from "../jobs/task.js";
import { EXAMPLE, publicRepository, refuseWildGlobs, ToolName } from "../jobs/untrusted.js";
import { specNamed } from "../linter/choice.js";
import type { Settings } from "./settings.js";

const { Optional } = Type;
const Text = (maxLength: number, description?: string) => Type.String({ minLength: 1, maxLength, description });
const Rules = Optional(Type.Array(Text(200), { minItems: 1, maxItems: 200, description: "Ids or globs." }));
const unsafe = Optional(Type.Boolean());
const sendCode = Optional(Type.Boolean({ description: "Lets the code go to the server's models and remote sandbox." }));
const search = {
  time: Optional(Type.Number({ exclusiveMinimum: 0, maximum: 3600, description: "Seconds for each rule." })),
  programs: Optional(Type.Integer({ minimum: 1, maximum: 2 ** 31 - 1 })),
  seed: Optional(Type.Integer({ minimum: 0, maximum: 2 ** 31 - 1 })),
};
const oneRule = { rule: Text(200), tool: Optional(ToolName), options: Optional(Text(2000)), unsafe };

/** All that a visitor can choose. A binary, a spec, a path, a sandbox and a budget are not among it. */
const REQUESTS = {
  hunt: Closed({ command: Type.Literal("hunt"), ...oneRule, ...search }),
  check: Closed({
    command: Type.Literal("check"),
    ...oneRule,
    program: Text(100_000),
    fileName: Optional(Text(100, "Its ending tells the kind of file.")),
    sendCode,
  }),
  sweep: Closed({ command: Type.Literal("sweep"), tool: ToolName, rules: Rules, unsafe, ...search }),
  scan: Closed({
    command: Type.Literal("scan"),
    repository: Text(300, "One of the server's `projects`, or an HTTPS URL on one of its `repoHosts`."),
    subfolder: Optional(Text(300)),
    tool: Optional(ToolName),
    rules: Rules,
    run: Optional(Text(2000, "The test command.")),
    setup: Optional(Text(2000, "Runs once, with a network. Only where the sandbox is remote.")),
    unsafe,
    sendCode,
  }),
};

export const RunRequestSchema = Type.Union(Object.values(REQUESTS), { title: "A request to start a run" });
type RunRequest = Static<(typeof REQUESTS)[keyof typeof REQUESTS]>;

const Named = Type.Object({ command: Type.Union(Object.values(REQUESTS).map(({ properties }) => properties.command)) });

export function taskFrom(body: unknown, settings: Settings): { task: Task; subject: string } {
  const request: RunRequest = validated(REQUESTS[validated(Named, body, "The request").command], body, "The request");
  if (request.tool) specNamed(request.tool);
  if ("rules" in request) refuseWildGlobs(request.rules);
  if (request.command === "sweep") return { task: request, subject: request.rules?.join(",") ?? "*" };
  if (request.command !== "scan") return { task: request, subject: request.rule };
  if (request.setup && settings.sandbox !== "nebius")
    throw new SetupError(
      "A set-up step needs a network, and this server gives none. Use `fixhunt scan --setup` instead.",
    );
  const { repository } = request;
  const folder = settings.projects.get(repository);
  const sendCode = request.sendCode || repository === EXAMPLE.name;
  const place = { repository: folder ?? publicUrl(repository, settings), anonymous: true };
  return { task: { ...request, ...place, sendCode }, subject: repository };
}

function publicUrl(text: string, { repoHosts, projects }: Settings): string {
  const url = publicRepository(text.trim(), repoHosts);
  if (url) return url;
  const names = [...projects.keys()].map((name) => `"${name}"`).join(", ");
  throw new SetupError(
    `This server scans ${names}, and public repositories such as https://${repoHosts[0]}/owner/name on ${repoHosts.join(", ")}.`,
  );
}
