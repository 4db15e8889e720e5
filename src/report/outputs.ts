import type { Finding } from "../core/finding.js";
import type { Observation } from "../core/observation.js";
import { excerpt, type Line, remark } from "./excerpt.js";
import { decodeFile, lacksFinalNewline, linesOf, visible } from "./visible.js";
import { count } from "./words.js";

const MAX_FILES = 3;
const MAX_COMPLAINT_LINES = 20;

// Own properties only: a program may write a file named "constructor".
const written = ({ files }: Observation, path: string) => (Object.hasOwn(files, path) ? files[path] : undefined);

/** The paths that only one run wrote, or that the two filled differently. */
export const changedFiles = (a: Observation, b: Observation): string[] =>
  Object.keys({ ...a.files, ...b.files })
    .filter((path) => written(a, path) !== written(b, path))
    .sort();

/** What one run did, cut down to where it parts from the `other` run. */
export function transcript(run: Observation, other: Observation): Line[] {
  const paths = changedFiles(run, other);
  const lines = [
    ...content(run.stdout, other.stdout),
    ...ending(run, other),
    ...paths.slice(0, MAX_FILES).flatMap((path) => file(path, written(run, path), written(other, path))),
    ...(paths.length > MAX_FILES ? [remark(count(paths.length - MAX_FILES, "more changed file"))] : []),
  ];
  return lines.length > 0 ? lines : [remark("prints nothing")];
}

/** What the compiler or the linter said. */
export const complaintLines = ({ complaint }: Finding): Line[] =>
  complaint?.trim()
    ? excerpt(complaint.replace(/^\n+/, "").trimEnd(), undefined, MAX_COMPLAINT_LINES)
    : [remark("no message")];

function content(text: string, other: string): Line[] {
  const newlineDiffers = lacksFinalNewline(text) && other !== "" && !lacksFinalNewline(other);
  const lines = excerpt(text, other).map((line) =>
    line.role === "differs" && line.text === "" ? remark("empty line") : line,
  );
  return newlineDiffers ? [...lines, remark("no newline at the end")] : lines;
}

function ending(run: Observation, other: Observation): Line[] {
  if (run.status === "hang") return [remark("hangs")];
  if (run.error) {
    const { error } = run;
    const message = linesOf(run.stderr).findLast((line) => line.startsWith(error)) ?? error;
    return [remark(`raises ${excerpt(message)[0]?.text}`)];
  }
  const statusTells = run.status !== 0 || (other.status !== 0 && !other.error);
  return statusTells ? [remark(`exits with status ${run.status}`)] : [];
}

function file(path: string, bytes: string | undefined, otherBytes = ""): Line[] {
  if (bytes === undefined) return [remark(`does not write ${visible(path)}`)];
  if (bytes === "") return [remark(`leaves ${visible(path)} empty`)];
  return [remark(`writes ${visible(path)}:`), ...content(decodeFile(bytes), decodeFile(otherBytes))];
}
