import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openWorkspace, type Workspace } from "../../../src/scan/project/open.js";
import { Repository } from "../../../src/scan/project/repository.js";
import { Referee } from "../../../src/scan/testing/referee.js";
import { chooseTestCommand } from "../../../src/scan/testing/runners/command.js";
import { Suite, type Trial } from "../../../src/scan/testing/suite.js";
import { host } from "../../support/subjects.js";
import { LANGUAGES, NAMES, type Variant } from "./projects.js";
import { SECONDS, withFiles } from "./support.js";

const short = (id: string) => NAMES.findLast((name) => new RegExp(`(^|[\\W_])${name}$`).test(id)) ?? id;

describe.each(LANGUAGES)("$name", ({ files, install, runners }) => {
  let folder: string;
  let workspace: Workspace;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "fixhunt-test-"));
    const root = join(folder, "a project");
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    }
    install?.(root);
    workspace = await openWorkspace(await Repository.open(root, undefined, folder, host), {}, host);
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  /** All of a language's cases share one sandbox, so a case's files are laid under those of each trial. */
  function refereeFor({ command, files }: Variant, plan: string): Promise<Referee> {
    class Planned extends Suite {
      run = (trial: Trial, seconds: number) =>
        super.run(
          { ...trial, files: new Map([...Object.entries({ ...files, plan }), ...(trial.files ?? [])]) },
          seconds,
        );
    }
    const tests = chooseTestCommand(workspace.repository, workspace.language.id, { value: command, from: "--run" });
    return Referee.open(new Planned(workspace, tests, host.signal), () => {});
  }

  const changesWith = async (referee: Referee, plan: string) =>
    referee.changesIn(await referee.run(withFiles({ plan }), SECONDS)).map((it) => ({ ...it, test: short(it.test) }));
  const trustedBy = (referee: Referee) => referee.trusted().map(short).sort();

  async function expectOnlyToRun(referee: Referee, marks: number[]) {
    const { hits, hasFailingTests, output } = await referee.runPassing({}, SECONDS);
    const ran = [...hits].filter(Number.isInteger).sort();
    expect({ ran, hasFailingTests }, output).toEqual({ ran: marks, hasFailingTests: false });
  }

  describe.each(runners)("$name", ({ plain, parallel = [], retries = [], expecting, oddities }) => {
    test.each([plain, ...parallel])("judges beside a test that already fails: $command", async (variant) => {
      const referee = await refereeFor(variant, "fail pass pass pass");
      expect(referee.failing.map(short)).toEqual(["a"]);
      expect(referee.unstarted).toEqual([]);
      expect(trustedBy(referee)).toEqual(["a_2", "a_2_3", "b"]);
      expect(await changesWith(referee, "fail pass fail pass")).toEqual([
        { test: "a_2_3", now: "fails", error: expect.stringContaining("wrong 2") },
      ]);
      await expectOnlyToRun(referee, [1, 2, 3]);
    });

    test("sees a crash midway, whatever its status", async () => {
      const referee = await refereeFor(plain, "fail pass pass pass");
      for (const crash of ["exit", "die"]) {
        const changes = await changesWith(referee, `fail pass ${crash} pass`);
        expect(changes.map(({ test }) => test)).toContain("a_2_3");
      }
    });

    test("vouches for nothing where it crashes with no fix", async () => {
      const unstarted = await refereeFor(plain, "pass pass die pass").then(
        (referee) => referee.unstarted.length > 0,
        (error) => /could not start/.test(error.message) || error,
      );
      expect(unstarted).toBe(true);
    });

    test.each(retries)("takes no retry for a pass: $command", async (variant) => {
      const referee = await refereeFor(variant, "fail pass pass stumble");
      expect(trustedBy(referee)).toEqual(["a_2", "a_2_3"]);
      expect([...referee.failing, ...referee.flaky].map(short).sort()).toEqual(["a", "b"]);
      const changes = await changesWith(referee, "fail stumble fail pass");
      expect(changes.map(({ test, now }) => `${test} ${now}`).sort()).toEqual(["a_2 fails", "a_2_3 fails"]);
      await expectOnlyToRun(referee, [1, 2]);
    });

    test.each(oddities)("agrees with the runner's totals on hooks, subtests and skips", async (variant) => {
      const referee = await refereeFor(variant, "");
      expect(referee.trusted()).toHaveLength(variant.trusted);
      const { tests, hasFailingTests, output } = await referee.runPassing({}, SECONDS);
      expect(hasFailingTests, output).toBe(false);
      expect(referee.trusted().filter((id) => tests.get(id)?.outcome !== "passed")).toEqual([]);
    });

    test.runIf(expecting)("takes no evidence from a test that is expected to fail", async () => {
      await expectOnlyToRun(await refereeFor(expecting, "fail pass pass pass"), [1, 2, 3]);
    });
  });
});
