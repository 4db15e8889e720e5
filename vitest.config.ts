import { defineConfig } from "vitest/config";

/** Generous, because the first test to use a linter installs it. */
const TIMEOUT_MS = 300_000;

const shared = { testTimeout: TIMEOUT_MS, hookTimeout: TIMEOUT_MS, setupFiles: ["tests/support/temporary-home.ts"] };

export default defineConfig({
  test: {
    maxWorkers: 2,
    globalSetup: ["tests/support/build-dist.ts"],
    projects: [
      { test: { ...shared, name: "main", include: ["tests/**/*.test.ts"], exclude: ["tests/system/**"] } },
      // These need system packages.
      { test: { ...shared, name: "system", include: ["tests/system/**/*.test.ts"] } },
    ],
  },
});
