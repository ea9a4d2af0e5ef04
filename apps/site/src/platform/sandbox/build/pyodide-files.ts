import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import {
  type PyodideFileName,
  type PyodideSource,
  pyodideFileNames,
  type ServedFile,
} from "../python/files.ts";
import { installedPath } from "./installed.ts";

const manifest = installedPath("pyodide/package.json");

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
