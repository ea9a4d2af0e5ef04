// By name: through `export *`, esbuild would bundle the module and never run it.
export {
  type Exercise,
  groups,
  listing,
  loadExercise,
  type Practice,
  type Wording,
  wordedIn,
} from "./exercise.ts";
