import type { Finding } from "../core/finding.js";
import type { ToolChoice } from "../hunt/open.js";
import type { ProjectOptions } from "../scan/open.js";
import type { ServiceOptions } from "./services.js";

interface Common extends ToolChoice, ServiceOptions {
  unsafe?: boolean;
}

interface Searching extends Common {
  time?: number;
  programs?: number;
  seed?: number;
  /** Paths. */
  seeds?: string[];
  rounds?: number;
}

export interface HuntTask extends Searching {
  command: "hunt";
  rule: string;
  options?: string;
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
}

export interface ReplayTask extends ToolChoice, ServiceOptions {
  command: "replay";
  tool: string;
  findings: Finding[];
}

/** A piece of work as plain data, named as on the command line. */
export type Task = HuntTask | CheckTask | SweepTask | ScanTask | ReplayTask;
