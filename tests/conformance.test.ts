import { beforeAll, describe, test } from "vitest";
import { CHECKS, type Trial, trialOf } from "../src/hunt/conformance.js";
import { openTool } from "../src/hunt/open.js";
import { host } from "./support/subjects.js";

const PINNED = ["ruff", "biome", "oxlint", "eslint", "unicorn", "typescript-eslint"];
const OLD = ["ruff@0.9.6", "biome@2.0.0", "oxlint@1.0.0", "eslint@9.0.0", "unicorn@57.0.0"];
/** Real projects still pin these. */
const OLDER = ["ruff@0.1.15", "biome@1.9.4", "oxlint@0.15.0", "oxlint@0.16.12"];

describe.each([...PINNED, ...OLD, ...OLDER])("%s", (tool) => {
  let trial: Trial;
  beforeAll(async () => {
    trial = await trialOf(await openTool({ tool }, host));
  });
  test.each(CHECKS)("$name", ({ run }) => run(trial));
});
