import { relative } from "node:path";
import type { Files } from "../../changes/hunks.js";
import { halves, inChunks, unique } from "../../core/collections.js";
import { orSetupError, SetupError } from "../../core/errors.js";
import type { GateReport } from "../../core/scan.js";
import { firstClue } from "../project/detect.js";
import type { Workspace } from "../project/open.js";
import { runInProject } from "../project/place.js";
import { NOT_INSTALLED } from "./gate.js";
import { callsIn, foldersOf } from "./usage.js";

export type Format = (files: Files) => Promise<Files>;

interface Candidate {
  name: string;
  format: Format;
  isOnByDefault?: boolean;
}

const MAX_PATHS = 1000;
/** A formatter that the project chose is passed over only on the word of at least `telling` files. */
const SAMPLE = { files: 20, telling: 4 };

function candidatesOf(workspace: Workspace): Candidate[] {
  const { repository, spec, place, ownLinters, linter } = workspace;
  const commands = (spec.formatters ?? []).filter((tool) => foldersOf(repository, tool).length > 0);
  const linters = unique([linter, ...ownLinters]).filter((it) => firstClue(repository, it.spec.project?.format?.clues));
  return [
    ...commands.map((tool) => ({
      name: tool.program,
      async format(files: Files) {
        const { program, writing, styleOptions } = tool;
        const [call = ""] = callsIn(repository, repository.folder, tool);
        const style = styleOptions ? (call.match(new RegExp(`(?<!\\S)(?:${styleOptions})`, "g")) ?? []) : [];
        const script = `${workspace.spares.get(program) ?? program} ${writing} ${style.join(" ")} "$@"`;
        const paths = [...files.keys()].map((file) => `./${relative(place.folder, file)}`);
        const {
          status,
          stderr,
          files: written,
        } = await runInProject(workspace, ["sh", "-c", script, "sh", ...paths], files, { collect: true });
        if (status !== 0)
          throw new SetupError(status === 127 ? NOT_INSTALLED : `It ended with status ${status}. ${stderr}`);
        return new Map([...files].map(([file, text]) => [file, written.get(file)?.toString() ?? text]));
      },
    })),
    ...linters.map((it) => ({
      name: `${it.tool.id} format`,
      isOnByDefault: it.spec.project?.format?.isOnByDefault,
      format: async (files: Files) => it.inProject(place, { kind: "project", rules: [] }).format(files),
    })),
  ];
}

/** The files that a formatter takes, formatted. One that it cannot read makes it fail for all. */
async function formatted(
  format: Format,
  files: [string, string][],
  refused: (cause: string) => void = () => {},
): Promise<[string, string][]> {
  const result = await orSetupError(format(new Map(files)));
  if (!(result instanceof SetupError)) return [...result];
  refused(result.message);
  if (files.length <= 1 || result.message === NOT_INSTALLED) return [];
  return (await Promise.all(halves(files).map((half) => formatted(format, half, refused)))).flat();
}

/** Formats each text once. One that a formatter refuses stays as it is, for the tests and gates to judge. */
function remembering(formats: Format[]): Format {
  const known = new Map<string, Map<string | undefined, string>>();
  return async (files) => {
    const fresh = formats.length > 0 ? [...files].filter(([file, text]) => !known.get(file)?.has(text)) : [];
    for (const chunk of inChunks(fresh, MAX_PATHS)) {
      let texts = new Map(chunk);
      for (const format of formats) texts = new Map([...texts, ...(await formatted(format, [...texts]))]);
      for (const [file, text] of texts) known.set(file, (known.get(file) ?? new Map()).set(files.get(file), text));
    }
    return new Map([...files].map(([file, text]) => [file, known.get(file)?.get(text) ?? text]));
  };
}

/** Why a formatter is not used, if it is not. */
async function objectionTo({ format, isOnByDefault }: Candidate, sample: Files): Promise<string | undefined> {
  let cause: string | undefined;
  const taken = await formatted(format, [...sample], (words) => {
    cause = words;
  });
  if (taken.length === 0) return cause;
  const changed = taken.filter(([file, text]) => text !== sample.get(file)).length;
  const isUnused = changed > taken.length / 2 && (isOnByDefault || changed >= SAMPLE.telling);
  return isUnused ? "Most of the project's files are not in its style." : undefined;
}

/** The formatters that the project has set up and really keeps its code in. */
export async function openFormatter(
  workspace: Workspace,
  files: string[],
): Promise<{ format: Format; reports: GateReport[] }> {
  const { sources } = workspace;
  const texts = unique([...files, ...sources.keys()]).map((file) => [file, sources.get(file) ?? ""] as const);
  const sample = new Map(texts.filter(([, text]) => text.trim()).slice(0, SAMPLE.files));
  const tried = await Promise.all(
    candidatesOf(workspace).map(async (it) => ({ ...it, error: await objectionTo(it, sample) })),
  );
  return {
    format: remembering(tried.filter(({ error }) => !error).map(({ format }) => format)),
    reports: tried.map(({ name, error }) => ({ name, role: "formatter", command: name, ...(error && { error }) })),
  };
}
