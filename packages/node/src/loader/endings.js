import { existsSync, statSync } from "node:fs";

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
