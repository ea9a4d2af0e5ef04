import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";
import { build } from "esbuild";
import { BUILD_TARGETS } from "../browser/oldest-browsers.ts";
import { MANIFEST_PATH, type Manifest, PYTHON_FOLDER } from "./protocol.ts";

interface BuiltFile {
  readonly path: string;
  readonly content: Buffer;
}

/** Only hosts, other sites, crawlers and the offline machinery itself ask for these. */
const NOT_FOR_READERS = /^(\.nojekyll|404\.html|sitemap.*\.xml|social\.png|sw\.js|offline\.json)$/;

function filesIn(folder: string): BuiltFile[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
    .map((file) => ({
      path: relative(folder, file)
        .replaceAll(sep, "/")
        .replace(/(^|\/)index\.html$/, "$1"),
      content: readFileSync(file),
    }))
    .filter(({ path }) => !NOT_FOR_READERS.test(path) && !path.startsWith(PYTHON_FOLDER));
}

function hashOf(content: Buffer | string): string {
  return createHash("sha256").update(content).digest("base64");
}

/** Lists the files in a built site's folder, for "Save for offline" to fetch and verify. */
export function writeManifest(folder: string): void {
  const built = filesIn(folder);
  const files = Object.fromEntries(built.map(({ path, content }) => [path, hashOf(content)]));
  const manifest: Manifest = {
    version: hashOf(JSON.stringify(files)),
    bytes: built.reduce((total, { content }) => total + content.length, 0),
    files,
  };
  writeFileSync(join(folder, MANIFEST_PATH), JSON.stringify(manifest));
}

/** For each script that can start workers, their files. A visited page needs them offline too. */
function workersByScript(files: readonly BuiltFile[]): Record<string, string[]> {
  const workers = files.map(({ path }) => path).filter((path) => /\.worker-[\w-]+\.js$/.test(path));
  const entries = files
    .filter(({ path }) => path.endsWith(".js"))
    .map(({ path, content }): [string, string[]] => [
      path,
      workers.filter((worker) => content.includes(basename(worker))),
    ]);
  return Object.fromEntries(entries.filter(([, started]) => started.length > 0));
}

/** Adds the service worker and the manifest to a build. */
export function offline(): AstroIntegration {
  return {
    name: "offline",
    hooks: {
      "astro:build:done": async ({ dir }) => {
        const folder = fileURLToPath(dir);
        writeManifest(folder);
        await build({
          entryPoints: [join(import.meta.dirname, "service-worker/main.ts")],
          outfile: join(folder, "sw.js"),
          bundle: true,
          minify: true,
          target: BUILD_TARGETS,
          define: { WORKERS_BY_SCRIPT: JSON.stringify(workersByScript(filesIn(folder))) },
        });
      },
    },
  };
}
