// An engine passes on only stdin, stdout and stderr, so the launcher's other descriptors share those.
// stdin holds the files, and then stays open as the lifeline. On stdout the files follow the output, after a mark.
// On stderr each line of the report, and each complaint, lies between two marks.
import { randomUUID } from "node:crypto";
import { PassThrough, type Readable } from "node:stream";
import { FD, jobCommand, type Launch } from "../launcher.js";
import type { Channel } from "../supervise.js";

/** The shells that stay beside the job: process 1, and the one that watches the lifeline. */
export const INIT_PROCESSES = 2;
/** Above the threads that a container runtime starts with, whose number varies. */
const FIRST_PID = 32;
const REPORT_LINE = /^(started|\d+|done)$/;

const FEED_AND_WATCH = `head -c "$0" | setsid --fork "$@"
exec 2>&- ${FD.report}>&-
while read -r _; do :; done
kill -KILL -1`;

/**
 * Process 1. It relays the report, and its exit at the report's end kills everything inside. The trap wakes it to reap
 * orphans, and setsid stands in for `&`, which would make the command ignore SIGINT.
 */
const init = (mark: string) => `relay() { printf '${mark}%s${mark}' "$1" >&2; }
until : & wait; [ $! -ge ${FIRST_PID} ]; do :; done
fifo=/dev/shm/report
mkfifo $fifo && exec ${FD.report}<>$fifo ${FD.lifeline}<$fifo && rm $fifo || exit
relay ""
setsid --fork /bin/sh -c '${FEED_AND_WATCH}' "$@" ${FD.stderr}>&2 2>&${FD.report} ${FD.filesOut}>&1 ${FD.lifeline}<&- || exit
exec ${FD.report}>&-
trap woken=yes CHLD
while woken=; do
  if read -r line <&${FD.lifeline}; then relay "$line"; elif [ -z "$woken" ]; then exit 0; fi
done`;

/** Passes on a stream's bytes with the number of marks that came before them. A mark may span chunks. */
export function splitAt(mark: Buffer, stream: Readable, take: (bytes: Buffer, marks: number) => void): void {
  let held: Buffer = Buffer.alloc(0);
  let marks = 0;
  stream.on("data", (chunk: Buffer) => {
    let rest = held.length > 0 ? Buffer.concat([held, chunk]) : chunk;
    for (let at = rest.indexOf(mark); at >= 0; at = rest.indexOf(mark)) {
      take(rest.subarray(0, at), marks++);
      rest = rest.subarray(at + mark.length);
    }
    let end = Math.max(0, rest.length - mark.length + 1);
    while (end < rest.length && !rest.subarray(end).equals(mark.subarray(0, rest.length - end))) end++;
    held = rest.subarray(end);
    take(rest.subarray(0, end), marks);
  });
  stream.on("end", () => take(held, marks));
}

/** One run's sharing of the three streams. */
export class SharedStreams {
  readonly #token = randomUUID();
  readonly channels: Record<Channel, PassThrough> = {
    stdout: new PassThrough(),
    stderr: new PassThrough(),
    filesOut: new PassThrough(),
    complaints: new PassThrough(),
    report: new PassThrough(),
  };
  /** What the engine said before the container began: a failure, or a mere warning. */
  preamble = "";
  hasBegun = false;

  /** The container's command. It holds the mark only escaped, so a program that lists processes does not print one. */
  command(launch: Launch, archiveBytes: number): string[] {
    const mark = `\\036${this.#token}`;
    const job = jobCommand({ ...launch, beforeFiles: `printf '${mark}' >&${FD.filesOut}` }, INIT_PROCESSES);
    return ["/bin/sh", "-c", init(mark), "init", `${archiveBytes}`, ...job];
  }

  read(container: { stdout: Readable; stderr: Readable }): void {
    const { stdout, stderr, filesOut, complaints, report } = this.channels;
    const mark = Buffer.from(`\x1e${this.#token}`);
    splitAt(mark, container.stdout, (bytes, marks) => (marks === 0 ? stdout : filesOut).write(bytes));
    let line: string | undefined;
    splitAt(mark, container.stderr, (bytes, marks) => {
      this.hasBegun = marks > 0;
      if (marks === 0) this.preamble += bytes;
      else if (marks % 2 === 1) line = `${line ?? ""}${bytes}`;
      else {
        if (line) (REPORT_LINE.test(line) ? report : complaints).write(`${line}\n`);
        line = undefined;
        stderr.write(bytes);
      }
    });
  }
}
