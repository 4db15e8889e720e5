import type { Finding } from "../core/finding.js";
import type { Program } from "../core/program.js";
import type { RuleOrder } from "../hunt/sweep-rule.js";
import type { ToolChoice } from "../linter/choice.js";
import type { ProjectOptions } from "../scan/project/open.js";
import type { Exhibit } from "../triage/exhibit.js";
import type { ServiceOptions } from "./services.js";

interface Common extends ToolChoice, ServiceOptions {
  unsafe?: boolean;
}

export interface Searching extends Common {
  time?: number;
  programs?: number;
  seed?: number;
  /** Paths. */
  seeds?: string[];
  rounds?: number;
  /** A version, or the path of a build. */
  against?: string;
  /** False leaves the newest release untried. */
  newest?: boolean;
}

export interface HuntTask extends Searching {
  command: "hunt";
  rule: string;
  options?: string;
  /** Set for a gate, which must not pass on half a search. */
  failOn?: string;
  /** What a model wrote in earlier hunts; by default what the store holds. */
  kept?: Program[];
}

export interface CheckTask extends Common {
  command: "check";
  rule: string;
  options?: string;
  program: string;
  /** Its ending tells the kind of file. */
  fileName?: string;
}

export interface SweepTask extends Searching {
  command: "sweep";
  tool: string;
  rules?: string[];
  fresh?: boolean;
}

export interface ScanTask extends ProjectOptions, ServiceOptions {
  command: "scan";
  repository: string;
  subfolder?: string;
  time?: number;
  each?: boolean;
  /** Clones with none of this machine's credentials. */
  anonymous?: boolean;
  /** Only whether there is one matters to the scan itself. */
  baseline?: string;
}

export interface ReplayTask extends ToolChoice, ServiceOptions {
  command: "replay";
  tool: string;
  findings: Finding[];
}

/** A piece of work as plain data, named as on the command line. */
export type Task = HuntTask | CheckTask | SweepTask | ScanTask | ReplayTask;

/** A part of a sweep that another machine leads. Each gives back a value beside its events. */
export type Step = ServiceOptions & { tool: string } & (
    | { command: "plan"; rules?: string[] }
    | ({ command: "rule"; sweep: string; order: RuleOrder } & Pick<Searching, "time" | "programs">)
    | { command: "advise"; exhibits: Exhibit[] }
  );

export type Work = Task | Step;

export const isStep = (work: Work): work is Step => ["plan", "rule", "advise"].includes(work.command);
