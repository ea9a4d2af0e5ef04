import { served } from "virtual:python-runner";
import { downloadPython } from "../sandbox/python/download.ts";
import { pythonCache } from "./protocol.ts";

/** Stores the files only once all have arrived and unpacked, and in place of any older version. */
export async function savePython(
  root: string,
  onProgress: (fraction: number) => void,
): Promise<void> {
  const arrived: Response[] = [];
  await downloadPython(served, onProgress, (response) => arrived.push(response.clone()));
  await caches.delete(pythonCache(root));
  const cache = await caches.open(pythonCache(root));
  await Promise.all(arrived.map((response) => cache.put(response.url, response)));
}
