import { expect, onTestFinished, test, vi } from "vitest";
import { Budget } from "../../src/core/budget.js";
import { Language } from "../../src/language/language.js";
import { reduceFurther } from "../../src/reduce/proposals.js";
import { Models } from "../../src/services/models/models.js";
import { modelSettings } from "../../src/services/models/settings.js";
import { startModels } from "../stand-ins/models.js";
import { host } from "../support/subjects.js";

const program = { text: "a = 1\nb = 2\nc = a\nd = c + b\nprint(d, '\\n')\n", extension: "py" };
const SOUND = "print(1 + 2, '\\n')\n";

test.each([
  ["one that still fails, with its escapes whole", ["print()\n", SOUND], SOUND],
  [
    "none that passes, is longer or has a new name",
    ["print()\n", program.text + SOUND, `other = ${SOUND}`],
    program.text,
  ],
])("of the model's proposals, it takes %s", async (_, proposals, expected) => {
  const server = await startModels(() => proposals.map((code) => `\`\`\`python\n${code}\`\`\``).join("\n"));
  for (const [name, value] of Object.entries(server.env)) vi.stubEnv(name, value);
  onTestFinished(server.close);
  const models = Models.open(modelSettings(), new Budget(1), host);
  const fails = async (programs) => programs.map(({ text }) => text.includes(SOUND));
  const oracles = { stillFails: fails, failsAlike: fails, isIllTyped: async (programs) => programs.map(() => false) };
  expect((await reduceFurther(models, await Language.load("python"), { program, fixed: null }, oracles)).text).toBe(
    expected,
  );
  expect(JSON.parse(server.requests[0].body).response_format).toBeUndefined();
});
