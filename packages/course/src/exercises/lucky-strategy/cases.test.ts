import { testExercise } from "../../testing/table.ts";

testExercise("lucky-strategy", {
  mutants: { wrong: 30, slow: 4, right: 6 },
  javascript: [
    {
      name: "chance from Math.random",
      verdict: "right",
      source:
        "const lucky = (low, high) => (Math.random() < 0.5 ? Math.floor : Math.ceil)((low + high) / 2);",
    },
    {
      name: "leaves nothing to chance",
      verdict: "wrong",
      source: "const lucky = (low, high) => Math.floor((low + high) / 2);",
      says: /never calls rng/,
    },
  ],
});
