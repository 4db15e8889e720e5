import { SetupError } from "../core/errors.js";
import { MAX_PROGRAM_BYTES } from "../core/program.js";
import { readTextFile } from "../core/text-file.js";
import { extensionOf } from "../generate/sources.js";
import { check as checkProgram } from "../hunt/check.js";
import { openSubject, type ToolChoice } from "../hunt/open.js";
import { type FollowOptions, follow } from "./follow.js";
import { interruptible } from "./interrupt.js";
import { ruleOptions } from "./rule-options.js";

export const check = (
  rule: string,
  file: string,
  options: ToolChoice & FollowOptions & { unsafe?: boolean; options?: string },
): Promise<number> =>
  interruptible(async (host) => {
    const text = readTextFile(file, MAX_PROGRAM_BYTES);
    const subject = await openSubject(rule, options, host);
    const { extensions = subject.language.spec.extensions } = subject.linter.spec;
    const extension = extensionOf(file) || extensions[0] || "";
    if (!extensions.includes(extension)) {
      throw new SetupError(
        `${file}: ${subject.linter.tool.id} is tested on files that end in .${extensions.join(", .")}.`,
      );
    }
    const { findings, verdict } = await follow(
      checkProgram(subject, { text, extension, options: ruleOptions(subject, options.options) }),
      options,
    );
    if (findings.length > 0) return 1;
    return verdict === "same" ? 0 : 3;
  });
