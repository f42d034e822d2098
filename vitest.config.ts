import { defineConfig } from "vitest/config";

const MINUTE_MS = 60_000;

/** Sweeps that take too long to run after each edit. */
const LONG_TESTS = "tests/**/*.long.test.ts";

/** Tests that need only Node share their loaded modules and decoded art between files. */
const onNode = { setupFiles: ["tests/seed-properties.ts"], testTimeout: 5 * MINUTE_MS, isolate: false };

/** Tests that build firmware or drive a window run one file at a time, with generous limits. */
const slow = { testTimeout: 10 * MINUTE_MS, hookTimeout: 10 * MINUTE_MS, fileParallelism: false };

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    // By default one core is left idle, which on a small computer is half of it.
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["tests/**/*.test.ts"],
          exclude: [LONG_TESTS, "tests/sdk/**", "tests/web/**", "tests/package/**"],
          ...onNode,
        },
      },
      { extends: true, test: { name: "long", include: [LONG_TESTS], ...onNode } },
      { extends: true, test: { name: "sdk", include: ["tests/sdk/*.test.ts"], ...slow } },
      { extends: true, test: { name: "web", include: ["tests/web/*.test.ts"], ...slow } },
      { extends: true, test: { name: "package", include: ["tests/package/*.test.ts"], ...slow } },
    ],
  },
});
