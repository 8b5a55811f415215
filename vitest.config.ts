import { resolve } from "node:path";
import { configDefaults, defineConfig } from "vitest/config";

/** These start the command many times over, search, or mock Node's modules. They are kept apart so that `npm test` stays quick. */
const SLOW = [
  "test/**/*.slow.test.ts",
  "test/{cli,docs,layout,logo,names,svg,tournament,windows,worksheet,writing}.test.ts",
  "test/board/board.test.ts",
  "test/release/{config,release,sets}.test.ts",
  "test/released/{commands,library,templates}.test.ts",
  "test/solver/solve.test.ts",
];

const BROWSER = ["test/browser/**/*.test.ts"];

export default defineConfig({
  // As in tsconfig.json.
  resolve: { alias: { pdfkit: resolve("node_modules/pdfkit/js/pdfkit.browser.mjs") } },
  test: {
    maxWorkers: "100%",
    testTimeout: 120_000,
    chaiConfig: { truncateThreshold: 400 },
    projects: [
      {
        extends: true,
        test: { name: "quick", isolate: false, exclude: [...configDefaults.exclude, ...SLOW, ...BROWSER] },
      },
      { extends: true, test: { name: "slow", include: SLOW } },
      // These limits only end a test that hangs. A busy machine can hold a browser up for a minute.
      {
        extends: true,
        test: {
          name: "browser",
          include: BROWSER,
          testTimeout: 600_000,
          expect: { poll: { timeout: 120_000 } },
        },
      },
    ],
  },
});
