export {
  type Exercise,
  groups,
  listing,
  loadExercise,
  type Practice,
  type Wording,
  wordedIn,
} from "./exercise.ts";
