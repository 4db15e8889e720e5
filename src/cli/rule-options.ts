import { SetupError } from "../core/errors.js";
import type { Subject } from "../oracle/subject.js";

/** The text of `--options`, which must not be dropped in silence. */
export function ruleOptions({ linter }: Subject, text: string | undefined): string | undefined {
  if (!text || linter.spec.switches?.options) return text || undefined;
  throw new SetupError(`--options: the spec of ${linter.tool.id} has no "switches.options" to pass them with.`);
}
