import { type TProperties, Type } from "@sinclair/typebox";
import { SetupError } from "../../core/errors.js";
import type { SandboxName } from "../../core/host.js";
import { Closed, validated } from "../../core/schema.js";
import type { Work } from "../task.js";
import { EXAMPLE, publicRepository, refuseWildGlobs, ToolName } from "../untrusted.js";
import type { JobData } from "./protocol.js";

/** What a worker's operator chooses, and no job can. */
export interface Policy {
  sandbox?: SandboxName;
  model?: boolean;
  search?: boolean;
  repoHosts: string[];
}

const { Optional } = Type;
const Text = Type.String();
const Flag = Optional(Type.Boolean());
const Amount = Type.Number({ minimum: 0 });
const Count = Type.Integer({ minimum: 0 });
const Extension = Type.String({ pattern: "^[\\w+]+$" });
const tool = ToolName;
const rules = Optional(Type.Array(Text));
const kept = Optional(Type.Array(Closed({ text: Text, extension: Extension })));
const limits = { time: Optional(Amount), programs: Optional(Count) };
const oneRule = { tool: Optional(tool), rule: Text, options: Optional(Text), unsafe: Flag };
const Exhibit = Closed({
  id: Text,
  rule: Text,
  evidence: Text,
  isPrivate: Type.Boolean(),
  program: Type.Union([Text, Type.Null()]),
});
const Job = (fields: TProperties) =>
  Closed({ command: Text, model: Flag, search: Flag, sendCode: Flag, budget: Optional(Amount), ...fields });

/** A binary, a spec, a path, a sandbox and a set-up step are not among these. */
const WORK = {
  hunt: Job({ ...oneRule, ...limits, seed: Count, rounds: Optional(Count), kept }),
  check: Job({ ...oneRule, program: Text, fileName: Optional(Text) }),
  scan: Job({
    repository: Text,
    subfolder: Optional(Text),
    tool: Optional(tool),
    rules,
    run: Optional(Text),
    unsafe: Flag,
    anonymous: Flag,
  }),
  replay: Job({ tool, findings: Type.Array(Type.Object({ rule: Text, program: Text, extension: Extension })) }),
  plan: Job({ tool, rules }),
  rule: Job({
    tool,
    sweep: Text,
    ...limits,
    order: Closed({ rule: Text, seconds: Amount, overtime: Amount, seed: Count, unsafe: Type.Boolean(), kept }),
  }),
  advise: Job({ tool, exhibits: Type.Array(Exhibit) }),
};

const command = Type.Union(Object.keys(WORK).map((name) => Type.Literal(name)));
const Envelope = Closed({ run: Text, usd: Amount, work: Type.Object({ command }) });

/** Checks what came from Redis, and gives the work that this worker will do for it. */
export function admitted(data: JobData, { sandbox, model, search, repoHosts }: Policy): Work {
  const { work } = data;
  validated(WORK[validated(Envelope, data, "The job").work.command as keyof typeof WORK], work, "The job");
  if ("rules" in work) refuseWildGlobs(work.rules);
  // Of a sweep, only the advice asks a model: its budget, split among the rules, would not pay for one call.
  const mayAsk = model !== false && work.command !== "rule" && work.command !== "plan";
  const services = { sandbox, model: mayAsk && work.model, search: search !== false && work.search };
  if (work.command !== "scan") return { ...work, ...services };
  return { ...work, ...services, repository: placeOf(work.repository, repoHosts), anonymous: true };
}

function placeOf(repository: string, repoHosts: string[]): string {
  if (repository === EXAMPLE.name) return EXAMPLE.path;
  if (publicRepository(repository, repoHosts) === repository) return repository;
  throw new SetupError(
    `This worker scans the example, and public repositories on ${repoHosts.join(", ")}. Its --repo-hosts sets those.`,
  );
}
