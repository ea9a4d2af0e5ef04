import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { threadId } from "node:worker_threads";
import { readSource } from "./source.js";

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

const require = createRequire(import.meta.url);

/** @type {import("sucrase").Options} */
const options = { transforms: ["typescript"], disableESTransforms: true };
const recipe = JSON.stringify([require("sucrase/package.json").version, options]);

/**
 * A TypeScript file as JavaScript. Every line keeps its number, so errors point to the right place.
 * @param {URL} file
 * @returns {string}
 */
export function stripTypes(file) {
  const source = readSource(file);
  return cached(CACHE, recipe + source, () => {
    // Loading and running sucrase is most of a cold start, so it waits until it is needed.
    /** @type {typeof import("sucrase")} */
    const { transform } = require("sucrase");
    return transform(source, { ...options, filePath: fileURLToPath(file) }).code;
  });
}
