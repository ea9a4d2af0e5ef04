import { readFileSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** @param {string} path */
export function isScript(path) {
  return /\.m?[jt]s$/i.test(path);
}

/** @param {string} path */
export function isTypeScript(path) {
  return /\.m?ts$/i.test(path);
}

/** @param {string} path */
export function isPython(path) {
  return /\.py$/i.test(path);
}

/**
 * Code that Halve can run itself.
 * @param {string} path
 */
export function isCodeFile(path) {
  return isScript(path) || isPython(path);
}

/** @param {string | URL} file */
export function readSource(file) {
  return legacyHookDecode(readFileSync(file));
}
