import { randomBytes } from "node:crypto";
import { unique } from "../core/collections.js";
import type { RunEvent } from "../core/event.js";
import type { Break, ScanReport, Unread } from "../core/scan.js";

/** The report as it grows, so that a scan that is stopped can say what it has. */
export class Tally {
  readonly report: ScanReport;
  private rules: string[] = [];

  constructor(
    about: Pick<ScanReport, "tool" | "repository" | "fingerprint" | "choices">,
    readonly emit: (event: RunEvent) => void,
  ) {
    this.report = {
      id: randomBytes(5).toString("hex"),
      stats: { rules: 0, testRuns: 0, tests: 0, seconds: 0 },
      findings: [],
      setAside: { failing: [], flaky: [] },
      unjudged: null,
      hunks: [],
      patches: { verified: null, unverified: null },
      ...about,
    };
  }

  /** Takes note of the rules that are to be judged. */
  expect(rules: string[], unread: Unread[]): void {
    this.rules = rules;
    this.report.stats.rules = rules.length;
    if (unread.length > 0) this.report.unread = unread;
  }

  /** Ends a scan early. Only the rules that were found guilty have a verdict. */
  stop(why: string): void {
    const guilty = this.report.findings.map(({ leftOut }) => leftOut.rule);
    this.leaveUnjudged(
      this.rules.filter((rule) => !guilty.includes(rule)),
      why,
    );
  }

  stage(stage: string): void {
    this.emit({ type: "stage", stage });
  }

  countRun(): void {
    this.emit({ type: "tested", runs: ++this.report.stats.testRuns });
  }

  add(broken: Break): void {
    this.report.findings.push(broken);
    this.emit({ type: "break", broken });
  }

  leaveUnjudged(rules: string[], why: string): void {
    const { rules: earlier = [], reason = "" } = this.report.unjudged ?? {};
    const [firstLine = ""] = why.split("\n");
    this.report.unjudged = {
      rules: unique([...earlier, ...rules]),
      reason: reason.includes(firstLine) ? reason : `${reason} ${firstLine}`.trim(),
    };
  }
}
