export const OLDEST_NODE = "20.6.0";

/**
 * Why Halve cannot run on this version of Node, or null if it can.
 * @param {string} version
 * @returns {string | null}
 */
export function nodeProblem(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  const [oldestMajor = 0, oldestMinor = 0] = OLDEST_NODE.split(".").map(Number);
  if (major > oldestMajor || (major === oldestMajor && minor >= oldestMinor)) return null;
  return `Halve needs Node ${OLDEST_NODE} or later, and this is Node ${version}. Get a newer one from nodejs.org.`;
}
