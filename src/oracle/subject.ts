import type { Language } from "../language/language.js";
import type { Runner } from "../language/runner.js";
import type { Linter, Selection } from "../linter/linter.js";
import type { Rule } from "../linter/rules.js";
import type { Sandbox } from "../sandbox/sandbox.js";

/** A linter, with the means to read and run the programs that it fixes. */
export interface Workbench {
  linter: Linter;
  language: Language;
  runner: Runner;
  sandbox: Sandbox;
}

/** One rule's fix under test. */
export interface Subject extends Workbench {
  rule: Rule;
  selection: Selection;
}

/** The kinds of file that its linter reads. */
export const extensionsOf = ({ linter, language }: Workbench): string[] =>
  linter.spec.extensions ?? language.spec.extensions;
