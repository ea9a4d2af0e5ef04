import { expect, test } from "vitest";
import { readPrediction } from "./Predict.tsx";

test.each([
  [" 12 ", 12],
  ["1,000", 1000],
  ["7.5", 7.5],
  ["7,25", 7.25],
  [".6", 0.6],
])("the prediction %j is read as %d", (line, value) => {
  expect(readPrediction(line)).toEqual({ ok: true, value });
});

test.each(["", "lots", "1.000", "1.2.3"])("the prediction %j is refused", (line) => {
  expect(readPrediction(line)).toHaveProperty("refusal");
});
