import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { threadId } from "node:worker_threads";

export const CACHE = fileURLToPath(
  new URL("../../../../node_modules/.cache/halve-v1", import.meta.url),
);

/**
 * Renaming puts the whole file in place at once, so another process never reads half of it.
 * @param {string} folder
 * @param {string} name
 * @param {string} text
 */
function store(folder, name, text) {
  try {
    mkdirSync(folder, { recursive: true });
    const draft = join(folder, `${name}.${process.pid}.${threadId}`);
    writeFileSync(draft, text);
    renameSync(draft, join(folder, name));
  } catch {
    // A read-only install only starts more slowly.
  }
}

/**
 * The text stored for `key`, or else the result of `compute`, which is stored for next time.
 * @param {string} folder
 * @param {string} key
 * @param {() => string} compute
 * @returns {string}
 */
export function cached(folder, key, compute) {
  const name = createHash("sha256").update(key).digest("hex");
  try {
    return readFileSync(join(folder, name), "utf8");
  } catch {
    const text = compute();
    store(folder, name, text);
    return text;
  }
}
