import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { Language } from "@halve/judge/language";
import type { ViteUserConfig } from "astro";
import { build, type Plugin } from "esbuild";
import { BUILD_TARGETS } from "../../browser/oldest-browsers.ts";
import { servedFiles } from "./pyodide-files.ts";

const ID = /^\0?virtual:(javascript|python)-runner$/;
const RAW = /\?raw$/;

/** As in Vite, `FILE?raw` is the text of a file beside the module. The judge uses this. */
const rawFiles: Plugin = {
  name: "raw-files",
  setup({ onResolve, onLoad }): void {
    onResolve({ filter: RAW }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace(RAW, "")),
      suffix: "?raw",
    }));
    onLoad({ filter: /./ }, async ({ path, suffix }) =>
      suffix === "?raw" ? { contents: await readFile(path), loader: "text" } : null,
    );
  },
};

/** A runner as one script, since the sandbox can fetch nothing. */
export async function bundleRunner(
  language: Language,
): Promise<{ script: string; files: string[] }> {
  const { outputFiles, metafile } = await build({
    entryPoints: [resolve(import.meta.dirname, `../runner/${language}.ts`)],
    bundle: true,
    format: "iife",
    minify: true,
    target: BUILD_TARGETS,
    conditions: ["@halve/source"],
    mainFields: ["module", "main"],
    plugins: [rawFiles],
    metafile: true,
    write: false,
  });
  const files = Object.keys(metafile.inputs).map((file) => resolve(file.replace(RAW, "")));
  return { script: outputFiles.map(({ text }) => text).join(""), files };
}

/** Makes the modules that sandbox/modules.d.ts declares. */
export function runnerPlugin(): NonNullable<ViteUserConfig["plugins"]>[number] {
  return {
    name: "sandbox-runners",
    resolveId: (id) => (ID.test(id) ? `\0${id}` : null),
    async load(id): Promise<string | null> {
      const language = ID.exec(id)?.[1] as Language | undefined;
      if (language === undefined) return null;
      const { script, files } = await bundleRunner(language);
      for (const file of files) this.addWatchFile(file);
      const values = language === "python" ? { script, served: servedFiles() } : { script };
      return Object.entries(values)
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
        .join("\n");
    },
  };
}
