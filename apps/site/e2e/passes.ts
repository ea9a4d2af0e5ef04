// Builds the site for a sub-path, and for the root, and tests each build.
import { spawnSync } from "node:child_process";

function pass(base: string, folder: string, specs: string[] = []) {
  const env = { ...process.env, SITE_BASE: base, SITE_DIST: folder };
  for (const words of [
    ["astro", "build", "--outDir", folder],
    ["playwright", "test", ...specs],
  ]) {
    const { status } = spawnSync("pnpm", ["exec", ...words], { env, stdio: "inherit" });
    if (status !== 0) process.exit(status ?? 1);
  }
}

// A sub-path is the harder case, so it gets every test. The root gets those that turn on addresses.
pass("/courses/halve/", "node_modules/.cache/sub-path");
pass("/", "dist", ["links.spec", "offline.spec", "publishing.spec", "search.spec"]);
