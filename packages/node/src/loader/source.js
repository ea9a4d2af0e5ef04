// Finds and reads a source file, for the hooks and for the rest of Halve alike.
import { existsSync, readFileSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** @param {string} specifier */
export function isRelative(specifier) {
  return /^\.\.?\//.test(specifier);
}

/**
 * The file that TypeScript takes "./util" or "./util.js" to mean, where Node would find none.
 * @param {string} specifier
 * @param {string} parentURL
 * @returns {string}
 */
export function withEnding(specifier, parentURL) {
  const candidates = [
    specifier,
    specifier.replace(/\.(m?)js$/, ".$1ts"),
    ...[".ts", ".js", ".mjs", "/index.ts", "/index.js"].map((ending) => specifier + ending),
  ];
  const found = candidates.find((name) => {
    const file = new URL(name, parentURL);
    return existsSync(file) && statSync(file).isFile();
  });
  return found ?? specifier;
}

/** @param {string} path */
export function isScript(path) {
  return /\.m?[jt]s$/i.test(path);
}

/** @param {string | URL} file */
export function readSource(file) {
  return legacyHookDecode(readFileSync(file));
}
