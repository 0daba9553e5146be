import { defineConfig } from "vitest/config";

const MINUTE = 60_000;
const TESTS = "**/*.test.{ts,tsx}";

// The time-outs only catch a hang: no test is judged by the clock.
export default defineConfig({
  test: {
    testTimeout: 2 * MINUTE,
    hookTimeout: 2 * MINUTE,
    // The default would leave one core of two idle.
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        test: { name: "unit", include: [`test/${TESTS}`], exclude: ["test/browser/**", "test/reference/**"] },
      },
      { extends: true, test: { name: "reference", include: [`test/reference/${TESTS}`] } },
      {
        // Drawing in software takes every core, so these run last and one file at a time.
        extends: true,
        test: {
          name: "browser",
          include: [`test/browser/${TESTS}`],
          sequence: { groupOrder: 1 },
          fileParallelism: false,
          maxWorkers: 1,
          testTimeout: 10 * MINUTE,
          hookTimeout: 5 * MINUTE,
          expect: { poll: { timeout: MINUTE } },
        },
      },
    ],
  },
});
