import { statSync } from "node:fs";
import { groupBy, unique } from "../core/collections.js";
import { SetupError, UnjudgedError } from "../core/errors.js";
import type { Replay } from "../core/event.js";
import { fits } from "../core/filter.js";
import { type Finding, unintended } from "../core/finding.js";
import { isBreak } from "../core/scan.js";
import { releaseName } from "../core/version.js";
import { keeper } from "../jobs/keeper.js";
import { perform } from "../jobs/perform.js";
import type { ServiceOptions } from "../jobs/services.js";
import { withStore } from "../jobs/store.js";
import { specNamed, type ToolChoice } from "../linter/choice.js";
import { jsonDocument } from "../report/json.js";
import { count, named } from "../report/words.js";
import type { Store } from "../store/store.js";
import { bankedFindings } from "../triage/bank.js";
import { findingsIn, readJson } from "../triage/exported.js";
import { identified } from "../triage/written.js";
import { alignedLines } from "./columns.js";
import { interruptible } from "./interrupt.js";
import { storedWithId } from "./stored.js";

interface Options extends ToolChoice, ServiceOptions {
  rule?: string;
  bank?: boolean;
  json?: boolean;
}

async function findingsNamed(store: Store, name: string, toolFile?: string[]): Promise<Finding[]> {
  if (statSync(name, { throwIfNoEntry: false }) || /[./\\]/.test(name))
    return identified(findingsIn(readJson(name), name), toolFile);
  const found = storedWithId(store, name);
  if (isBreak(found)) throw new SetupError(`${found.id} is a scan's break. Scan again, with --rules ${found.rules}.`);
  return [found];
}

async function chosen(store: Store, names: string[], { tool, toolFile, rule, bank }: Options): Promise<Finding[]> {
  const given = bank ? bankedFindings() : [];
  for (const name of names) given.push(...(await findingsNamed(store, name, toolFile)));
  const id = tool && specNamed(tool, toolFile).id;
  const filter = { tool: id, rule };
  const findings =
    bank || names.length > 0 ? given.filter((it) => fits(it, filter)) : unintended(store.findings(filter));
  if (findings.length === 0)
    throw new UnjudgedError(`There is no finding${id ? ` of ${id}` : ""}${rule ? ` for ${rule}` : ""} to replay.`);
  return findings;
}

/** `fixhunt replay`: runs findings again, each on its own release unless a build is named. */
export const replay = (names: string[], options: Options): Promise<number> =>
  interruptible(({ signal, note }) =>
    withStore(async (store) => {
      const findings = await chosen(store, names, options);
      const linters = unique(findings.map(({ tool }) => tool.id));
      if (options.bin && linters.length > 1)
        throw new SetupError(`Say with --tool which of ${linters.join(", ")} --bin is.`);
      const buildFor = ({ tool }: Finding) => options.tool ?? (options.bin ? tool.id : releaseName(tool));
      const builds = groupBy(findings, buildFor);
      const replays: Replay[] = [];
      for (const [tool, alike] of builds) {
        const keep = keeper(store);
        const before = replays.length;
        try {
          for await (const event of perform(
            { ...options, command: "replay", tool, findings: alike, model: false, search: false },
            signal,
          )) {
            keep(event);
            if (event.type === "note") note(event.text);
            if (event.type === "replayed") replays.push(event.replay);
            if (event.type === "replayed" && !options.json) process.stdout.write(lineOf(event.replay));
          }
        } catch (error) {
          // One release that cannot be installed here must not cost the others.
          if (builds.size === 1 || !(error instanceof SetupError) || signal.aborted) throw error;
          note(error.message);
          const done = new Set(replays.slice(before).map(({ id }) => id));
          for (const { id, rule, tool } of alike.filter(({ id }) => !done.has(id)))
            replays.push({ id, rule, tool, state: "unjudged", verdict: "invalid", detail: error.message });
        }
      }
      const tally = (state: Replay["state"]) => replays.filter((it) => it.state === state).length;
      const [reproduced, gone, unjudged] = [tally("reproduces"), tally("gone"), tally("unjudged")];
      const summary = `${count(replays.length, "finding")}: ${reproduced} reproduced, ${gone} gone, ${unjudged} not judged.\n`;
      process.stdout.write(options.json ? jsonDocument({ replays }) : `\n${summary}`);
      return reproduced > 0 ? 1 : unjudged > 0 ? 3 : 0;
    }),
  );

const lineOf = ({ id, state, tool, rule, verdict, detail }: Replay) =>
  alignedLines([[id, state.padEnd("reproduces".length), named(tool), rule, detail.split("\n")[0] || verdict]]);
