import { expect, test } from "vitest";
import { session } from "./testing/session.ts";
import { trialsGame } from "./trials.ts";

const play = (...moves) => session(trialsGame, {}, moves);
const result = {
  histograms: [
    { 47: 56, 48: 44 },
    { 7: 21, 8: 79 },
    { 5: 5, 6: 95 },
    { 10: 49, 11: 51 },
  ],
};

test("a session has the assignment's layout, and divides by the number of trials", () => {
  const { lines, turn } = play("-1", "0", "100", result, "e", "n");
  expect(lines).toEqual([
    "Enter the number of trials -1",
    "The number of trials must be greater than 0",
    "Enter the number of trials 0",
    "The number of trials must be greater than 0",
    "Enter the number of trials 100",
    "Method                        Guesses/Trial",
    "===========================================",
    "Brute Force                         47.4400",
    "Random                               7.7900",
    "Binary                               5.9500",
    "By Ten                              10.5100",
    "Do you want to run again? Y/YES/N/NO ==> e",
    "You must enter Y/YES/N or NO only",
    "Do you want to run again? Y/YES/N/NO ==> n",
  ]);
  expect(turn.ask.kind).toBe("end");
});

test("the four methods share one job, which the host is asked to run", () => {
  expect(play("1e10").turn.ask).toEqual({
    kind: "simulation",
    job: { range: { min: 1, max: 100 }, trials: 1e10, seed: 1 },
    strategyIds: ["brute-force", "random", "binary", "by-ten"],
  });
});

test("each further run draws new secrets", () => {
  const run = ["100", result, "YeS"];
  const seeds = [[], run, [...run, ...run]].map((past) => play(...past, "100").turn.ask.job.seed);
  expect(new Set(seeds).size).toBe(3);
});

test.each([
  ["2.5", "Please enter a whole number."],
  ["10000000001", "The number of trials can be at most 10,000,000,000"],
])("the count %s is refused and asked again", (count, message) => {
  expect(play(count).turn).toMatchObject({ events: [{ message }], ask: play().turn.ask });
});

test("a stopped run goes back to the count", () => {
  const { turn } = play("100", { histograms: null });
  expect(turn).toMatchObject({ events: [{ kind: "stopped" }], ask: play().turn.ask });
});
