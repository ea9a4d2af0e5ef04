import { testExercise } from "../../testing/table.ts";

testExercise("mend-never-ends", {
  // It is `search` with another starter.
  mutants: null,
});
