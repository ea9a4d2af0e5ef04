import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { CACHE, cached } from "./cache.js";
import { readSource } from "./source.js";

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
