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
  /** @param {string} name */
  const isFile = (name) => {
    const file = new URL(name, parentURL);
    return existsSync(file) && statSync(file).isFile();
  };
  return candidates.find(isFile) ?? specifier;
}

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
