import { configDefaults, defineConfig } from "vitest/config";

export default defineConfig({
  test: { exclude: [...configDefaults.exclude, "test/browser/**"], maxWorkers: "100%", testTimeout: 120_000 },
});
