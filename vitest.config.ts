import { defineConfig } from "vitest/config";

// Turbo runs this in each workspace, and `./run test PATH` runs it at the root.
export default defineConfig({
  root: process.cwd(),
  // Workspace packages resolve to their sources, so no test waits for a build.
  ssr: { resolve: { conditions: ["@halve/source", "node"] } },
  test: {
    exclude: ["**/{node_modules,.tools,e2e}/**"],
    testTimeout: 60_000,
    isolate: false,
    // The default leaves a processor idle, which on a small machine is half of them.
    maxWorkers: "100%",
  },
});
