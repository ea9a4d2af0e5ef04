/** The site is built for these, and the build is checked against them. The README names them. */
export const OLDEST_BROWSERS = { safari: "16.4", chrome: "117", edge: "117", firefox: "121" };

/** The same, as Vite and esbuild take them. Safari on an iPhone is a target of its own. */
export const BUILD_TARGETS = Object.entries({
  ...OLDEST_BROWSERS,
  ios: OLDEST_BROWSERS.safari,
}).map(([browser, version]) => browser + version);
