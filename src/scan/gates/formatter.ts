import { relative } from "node:path";
import type { Files } from "../../changes/hunks.js";
import { inChunks, unique } from "../../core/collections.js";
import { SetupError } from "../../core/errors.js";
import type { GateReport } from "../../core/scan.js";
import { firstClue } from "../project/detect.js";
import type { Workspace } from "../project/open.js";
import { runInProject } from "../project/place.js";
import { callsIn, foldersOf } from "./usage.js";

export type Format = (files: Files) => Promise<Files>;

const MAX_PATHS = 1000;
const SAMPLE = 20;

function candidatesOf(workspace: Workspace): { name: string; format: Format }[] {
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
          throw new SetupError(status === 127 ? "It is not installed." : `It ended with status ${status}. ${stderr}`);
        return new Map([...files].map(([file, text]) => [file, written.get(file)?.toString() ?? text]));
      },
    })),
    ...linters.map((it) => ({
      name: `${it.tool.id} format`,
      format: (files: Files) => it.inProject(place, { kind: "project", rules: [] }).format(files),
    })),
  ];
}

/** Formats each text once. One that the formatter refuses stays as it is, for the tests and gates to judge. */
function remembering(formats: Format[]): Format {
  const known = new Map<string, Map<string, string>>();
  const tolerant = (format: Format, files: [string, string][]): Promise<[string, string][]> =>
    format(new Map(files)).then(
      (formatted) => [...formatted],
      async (error: unknown) => {
        if (!(error instanceof SetupError)) throw error;
        if (files.length === 1) return files;
        return (
          await Promise.all(inChunks(files, Math.ceil(files.length / 2)).map((half) => tolerant(format, half)))
        ).flat();
      },
    );
  return async (files) => {
    for (const chunk of inChunks(
      [...files].filter(([file, text]) => !known.get(file)?.has(text)),
      MAX_PATHS,
    )) {
      let texts = chunk;
      for (const format of formats) texts = await tolerant(format, texts);
      for (const [file, text] of texts) known.set(file, (known.get(file) ?? new Map()).set(files.get(file), text));
    }
    return new Map([...files].map(([file, text]) => [file, known.get(file)?.get(text) ?? text]));
  };
}

/** The formatters that the project has set up and really keeps its code in. */
export async function openFormatter(
  workspace: Workspace,
  files: string[],
): Promise<{ format: Format; reports: GateReport[] }> {
  const { sources } = workspace;
  const sample = new Map(
    unique([...files, ...sources.keys()])
      .map((file) => [file, sources.get(file) ?? ""] as const)
      .filter(([, text]) => text.trim())
      .slice(0, SAMPLE),
  );
  const tried = await Promise.all(
    candidatesOf(workspace).map(async ({ name, format }) => {
      const error = await format(sample).then(
        (formatted) => {
          const changed = [...formatted].filter(([file, text]) => text !== sample.get(file));
          return changed.length > sample.size / 2 ? "Most of the project's files are not in its style." : undefined;
        },
        (failure: unknown) => {
          if (!(failure instanceof SetupError)) throw failure;
          return failure.message;
        },
      );
      return { format, report: { name, role: "formatter" as const, command: name, ...(error && { error }) } };
    }),
  );
  const formats = tried.filter(({ report }) => !report.error).map(({ format }) => format);
  return {
    format: formats.length > 0 ? remembering(formats) : async (state) => state,
    reports: tried.map(({ report }) => report),
  };
}
