import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import {
  type PyodideFileName,
  type PyodideSource,
  pyodideFileNames,
  type ServedFile,
} from "../python/files.ts";

// The build bundles its own code and moves it, so packages are found from the site's own folder.
const manifest = createRequire(join(process.cwd(), "package.json")).resolve("pyodide/package.json");
const folder = dirname(manifest);

export const installedPyodide: PyodideSource = { folder, folderUrl: `${pathToFileURL(folder)}/` };
export const pyodideVersion: string = JSON.parse(readFileSync(manifest, "utf8")).version;

/** Many static hosts compress no WebAssembly, so the build does. It halves the download. */
export function compressed(name: PyodideFileName): Uint8Array<ArrayBuffer> {
  return gzipSync(readFileSync(join(folder, name)));
}

/** Not ".gz", which some hosts would unpack on the way. */
export function servedFiles(): ServedFile[] {
  return pyodideFileNames.map((name) => ({
    name,
    path: `/pyodide/${pyodideVersion}/${name}.gzip`,
    bytes: compressed(name).length,
  }));
}
