import { expect, test } from "vitest";
import { createScreen } from "../../src/screen/screen.js";
import { subjectFor } from "../support/subjects.js";

test("each program in a batch gets its own verdict", async () => {
  const screen = createScreen(await subjectFor("PIE808", "ruff@0.9.6"));
  const texts = [
    "print(list(range(0, 2)))\n",
    "print(list(range((0), 2)))\n",
    "print(1)\n",
    "range(0, missing)\n",
    "print(f'{range(0, 2)=}')\n",
    "print(iter(range(0, 2)))\n",
  ];
  const results = await screen(texts.map((text) => ({ text, extension: "py" })));
  expect(results.map((result) => result.difference?.kind ?? result.verdict)).toEqual([
    "same",
    "syntax",
    "unfixed",
    "invalid",
    "behaviour",
    "flaky",
  ]);
});
