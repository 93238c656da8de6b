import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@/": `${import.meta.dirname}/` } },
  test: {
    include: ["{cli,components,core,i18n,scripts,server}/**/*.test.ts"],
    // Files share their modules, so the corpus is read once for each worker.
    isolate: false,
    maxWorkers: "100%",
    globalSetup: "testing/global-setup.ts",
    // A guard against hangs; speed is measured in bench/.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
