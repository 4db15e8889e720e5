import { openWorkspace } from "../../../src/scan/project/open.js";
import { Repository } from "../../../src/scan/project/repository.js";
import { Referee } from "../../../src/scan/testing/referee.js";
import { chooseTestCommand } from "../../../src/scan/testing/runners/command.js";
import { Suite, type Trial } from "../../../src/scan/testing/suite.js";
import { scratchFolder } from "../../report/scratch.js";
import { host } from "../../support/subjects.js";

export const SECONDS = 120;

export const withFiles = (files: Record<string, string>): Trial => ({ files: new Map(Object.entries(files)) });

export async function refereeOf(root: string, command: string): Promise<Referee> {
  const repository = await Repository.open(root, undefined, scratchFolder(), host);
  const workspace = await openWorkspace(repository, {}, host);
  const tests = chooseTestCommand(repository, workspace.language.id, { value: command, from: "--run" });
  return Referee.open(new Suite(workspace, tests, host.signal), () => {});
}
