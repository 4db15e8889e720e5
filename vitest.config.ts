import { defineConfig } from "vitest/config";

/** Generous, because the first test to use a linter installs it. */
const TIMEOUT_MS = 300_000;

const shared = { testTimeout: TIMEOUT_MS, hookTimeout: TIMEOUT_MS, setupFiles: ["tests/support/temporary-home.ts"] };

/** These need system packages, or take a minute each. */
const SYSTEM = [
  "tests/system/**/*.test.ts",
  "tests/e2e/{services,releases,same-bug}.test.ts",
  "tests/server/jobs.test.ts",
  "tests/conformance.test.ts",
  "tests/scan/{apply,gates}.test.ts",
  "tests/linter/plugin.test.ts",
  "tests/triage/{baseline,upgrade}.test.ts",
];

export default defineConfig({
  test: {
    maxWorkers: 2,
    globalSetup: ["tests/support/build-dist.ts"],
    projects: [
      { test: { ...shared, name: "main", include: ["tests/**/*.test.ts"], exclude: SYSTEM } },
      { test: { ...shared, name: "system", include: SYSTEM } },
    ],
  },
});
