export { describeThrown, FileError } from "./files/file-error.ts";
export { findInSource } from "./files/find-in-source.ts";
export { loadFunction } from "./files/load-function.ts";
export { pythonFor } from "./files/python.ts";
export { explainReadError, readCode, readTextFile } from "./files/read-text.ts";
export { defaultLimits, type GuardLimits } from "./run/limits.ts";
export { type GuardOptions, runGuarded } from "./run/run.ts";
export { type Guard, serveGuarded } from "./run/serve.ts";
export { explainCause, type StopKind } from "./run/stop.ts";
export { loadStrategy } from "./strategies/load.ts";
export { runStrategies, StoppedFileError } from "./strategies/run.ts";
export { serveStrategies } from "./strategies/serve.ts";
export {
  type BuiltInSource,
  builtInStrategy,
  type StrategySource,
  sourceFor,
} from "./strategies/source.ts";
