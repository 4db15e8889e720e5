import { readFileSync } from "node:fs";
import pLimit, { type LimitFunction } from "p-limit";
import { OverBudgetError } from "../../core/budget.js";
import { packagePath } from "../../core/paths.js";
import type { Contree } from "../../services/contree/contree.js";
import { bytesOf, type Identity, type Operation, type Spawn } from "../../services/contree/shapes.js";
import { ServiceError } from "../../services/failure.js";
import { NOBODY } from "../launcher.js";
import { BASE_ENV, type Limits } from "../sandbox.js";
import type { Outcome } from "../supervise.js";
import { maxArchiveBytes, progressIn } from "../supervise.js";
import type { Allowance, Meter } from "./meter.js";

/** Every user may write here. It holds a run's large input and its large reply. */
export const EXCHANGE_FOLDER = "/.fixhunt";
const REPLY_FILE = `${EXCHANGE_FOLDER}/reply`;
/** The most that the service records of a stream. */
const REPLY_BYTES = 10 * 2 ** 20;
/** A larger input is uploaded: the request's size cap is not known, and every poll echoes the request. */
const INLINE_BYTES = 2 ** 18;
const PIECE_BYTES = 2 ** 26;
/** For unpacking and collecting, which do not count against the command's time. */
const LAUNCHER_SECONDS = 120;
/** A run's CPU time over its time by the clock: what is usual, and what no VM will pass. */
const CORES = { usual: 2, most: 64 };

/** One command in a fresh VM. */
export interface Job {
  purpose: "run" | "prepare" | "setup";
  image: string;
  cwd: string;
  /** A launcher, which reads `input` and reports on its descriptors. */
  argv: string[];
  input: Buffer;
  /** Sends the files out, once the command and all that it started have ended. */
  collector?: string[];
  limits: Limits;
  asRoot?: boolean;
  signal: AbortSignal;
}

interface Finished {
  outcome: Outcome;
  /** What the VM's files became, unless it was only a run. */
  image?: string;
}

function replyOf({ metadata }: Operation): Buffer {
  const { state, stdout, stderr } = metadata?.result ?? {};
  if (state?.timed_out) throw new ServiceError("it ended a run before that run's own time limit");
  if (stdout?.truncated) throw new ServiceError("it cut off a run's output");
  if (state?.exit_code === 0) return bytesOf(stdout);
  const complaint = `${bytesOf(stderr)}`.trim() || "it gave no reason";
  throw new ServiceError(`a VM died (its image needs Perl, util-linux and GNU tar): ${complaint}`);
}

/** Reads the supervisor's reply: a line with how it ended and five lengths, then those five streams. */
function outcomeOf(reply: Buffer): Outcome {
  let at = reply.indexOf("\n") + 1;
  const [end, ...lengths] = reply.toString("latin1", 0, at).trim().split(" ");
  const streams = lengths.map((length) => {
    at += Number(length);
    return reply.subarray(at - Number(length), at);
  });
  const [stdout, complaints, stderr, report, archive] = streams;
  if (!stdout || !stderr || !report || !archive || at !== reply.length)
    throw new ServiceError("a run's output is incomplete");
  return {
    intact: true,
    ...progressIn(report),
    timedOut: end === "timeout",
    truncated: end === "overflow",
    stdout,
    stderr,
    archive,
    complaints: `${complaints}`.trim(),
  };
}

/** Runs jobs in the service's VMs, each under the supervisor and within the budget. */
export class Machines {
  readonly #supervisor = readFileSync(packagePath("specs", "sandbox", "supervisor.pl"), "utf8");
  readonly #inTurn: LimitFunction;
  readonly #longestSeconds: number;

  constructor(
    private readonly client: Contree,
    private readonly meter: Meter,
    limits: Identity["limits"],
  ) {
    this.#inTurn = pLimit(Math.max(1, limits?.instance_max_concurrency ?? 1));
    this.#longestSeconds = limits?.instance_max_timeout ?? 3600;
  }

  async run(job: Job): Promise<Finished> {
    const { seconds } = job.limits;
    const input = await this.#deliver(job);
    // A set-up step has a network, so it must not run twice.
    let allow = () =>
      job.purpose === "setup" ? this.meter.all(seconds * CORES.most) : this.meter.share(seconds * CORES.usual);
    let keep = job.purpose !== "run";
    for (;;) {
      const { operation, cpuSeconds } = await this.#inTurn(async () => this.#spawn(job, input, await allow(), keep));
      const reply = replyOf(operation);
      const image = operation.result_image_uuid ?? undefined;
      if (keep && !image) throw new ServiceError("it saved no image");
      if (isWord(reply, "spent")) {
        if (job.purpose === "setup")
          throw new OverBudgetError("The set-up step used up the budget; --budget raises it.");
        // Too little time must never pass for a hang: the run gets all that is left, or the budget refuses.
        allow = () => this.meter.all(seconds * CORES.most, cpuSeconds * 1.5);
      } else if (!isWord(reply, "large")) return { outcome: outcomeOf(reply), image };
      else if (image) return { outcome: outcomeOf(await this.client.download(image, REPLY_FILE, job.signal)), image };
      // A reply that does not fit a stream can only be read from a saved image.
      else keep = true;
    }
  }

  async #deliver({ input, signal, asRoot }: Job): Promise<Pick<Spawn, "stdin" | "files">> {
    if (input.length <= INLINE_BYTES)
      return { stdin: { value: input.toString("base64"), encoding: "base64", close: true } };
    const files: Spawn["files"] = {};
    const user = asRoot ? 0 : NOBODY;
    for (let at = 0; at < input.length; at += PIECE_BYTES) {
      const uuid = await this.client.upload(input.subarray(at, at + PIECE_BYTES), signal);
      files[`${EXCHANGE_FOLDER}/input-${at}`] = { uuid, mode: "0644", uid: user, gid: user };
    }
    return { files };
  }

  async #spawn(job: Job, input: Pick<Spawn, "stdin" | "files">, allowance: Allowance, keep: boolean) {
    const { limits, collector = [] } = job;
    const { cpuSeconds } = allowance;
    const pieces = Object.keys(input.files ?? {}).join(" ");
    const feeding = `{ cat ${pieces}; rm -f ${pieces}; } | "$@"`;
    const argv = pieces ? ["/bin/sh", "-c", feeding, "sh", ...job.argv] : job.argv;
    const bounds = [limits.seconds, cpuSeconds, limits.outputBytes, maxArchiveBytes(limits), REPLY_BYTES];
    const user = job.asRoot ? 0 : NOBODY;
    const spawn: Spawn = {
      image: job.image,
      command: "/usr/bin/perl",
      args: [
        "-e",
        this.#supervisor,
        "--",
        ...bounds.map(String),
        REPLY_FILE,
        `${collector.length}`,
        ...collector,
        ...argv,
      ],
      env: BASE_ENV,
      cwd: job.cwd,
      uid: user,
      gid: user,
      hostname: "localhost",
      networking: { enabled: job.purpose === "setup" },
      disposable: !keep,
      timeout: Math.min(Math.ceil(limits.seconds) + LAUNCHER_SECONDS, this.#longestSeconds),
      truncate_output_at: REPLY_BYTES,
      ...input,
    };
    return {
      cpuSeconds,
      operation: await this.meter.pay(allowance, job.purpose, () => this.client.spawn(spawn, job.signal)),
    };
  }
}

const isWord = (reply: Buffer, word: string) => reply.equals(Buffer.from(`${word}\n`));
