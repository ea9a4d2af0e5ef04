import { testExercise } from "../../testing/table.ts";

testExercise("mend-skips-last", {
  // It is `search` with another starter.
  mutants: null,
});
