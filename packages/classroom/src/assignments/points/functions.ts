// The three functions, each called alone once the game has been played.
import {
  checkGuess,
  defaultRange,
  generateGuess,
  type Range,
  sizeOf,
  updatePoints,
} from "@halve/core";
import { scoring } from "@halve/core/games";
import type { ConsoleProgram, StandIn } from "@halve/judge/python";
import {
  type CheckFindings,
  call,
  type Finding,
  firstFinding,
  plainFinding,
  unexpected,
} from "../finding.ts";

function withFunction(
  program: ConsoleProgram,
  wanted: string,
  check: (name: string, needs: number) => Finding | null,
): Finding | null {
  const found = program.functionLike(wanted);
  return found
    ? check(found.name, found.needs)
    : plainFinding(`There is no function called ${wanted}.`);
}

function expectCall(
  program: ConsoleProgram,
  name: string,
  numbers: readonly number[],
  expected: number,
): Finding | null {
  const called = call(program, name, numbers);
  if ("message" in called) return called;
  return called.value === expected ? null : unexpected(called, String(expected));
}

/** So many that a fair draw leaves out a given number about once in 500 million tries. */
const DRAWS_A_NUMBER = 20;

/** Draws until both ends have been seen, and a good many times in any case. */
function expectDraws(
  program: ConsoleProgram,
  name: string,
  asked: Range,
  { min, max }: Range,
): Finding | null {
  const unseen = new Set([min, max]);
  const size = sizeOf({ min, max });
  let text = "";
  for (let draw = 0; draw < DRAWS_A_NUMBER * size && (unseen.size > 0 || draw < 100); draw++) {
    const called = call(program, name, [asked.min, asked.max]);
    if ("message" in called) return called;
    const { value } = called;
    text = called.call;
    if (typeof value !== "number" || !Number.isInteger(value) || value < min || value > max) {
      return unexpected(called, `a whole number from ${min} to ${max}`);
    }
    unseen.delete(value);
  }
  return unseen.size === 0
    ? null
    : plainFinding(
        `Expected ${text} to draw from ${min} to ${max}, but it never returned ${[...unseen].join(" or ")}.`,
      );
}

export function checkGenerate(program: ConsoleProgram): Finding | null {
  const ranges = [
    { min: 1, max: 15 },
    { min: 31, max: 45 },
  ];
  return withFunction(program, "generate_guess", (name) =>
    firstFinding(ranges, (range) => expectDraws(program, name, range, range)),
  );
}

/** Only whether it falls back. What it draws from a range that will do is the other check. */
export function checkFallback(program: ConsoleProgram): Finding | null {
  const { fewestNumbers } = scoring;
  const tries = [
    { min: 0, max: 20, fallsBack: true },
    { min: 1, max: fewestNumbers - 1, fallsBack: true },
    { min: 201, max: 200 + fewestNumbers - 1, fallsBack: true },
    { min: 1, max: fewestNumbers, fallsBack: false },
  ];
  return withFunction(program, "generate_guess", (name) =>
    firstFinding(tries, ({ min, max, fallsBack }) => {
      const draws = Array.from({ length: 40 }, () => call(program, name, [min, max]));
      const numbers = draws.flatMap((each) =>
        "value" in each && typeof each.value === "number" ? each.value : [],
      );
      const odd = draws.find((each) => "message" in each || typeof each.value !== "number");
      if (odd && !fallsBack) return null;
      if (odd)
        return "message" in odd
          ? odd
          : unexpected(odd, `a whole number from 1 to ${defaultRange.max}`);
      const [lowest, highest] = [Math.min(...numbers), Math.max(...numbers)];
      const hasFallenBack = highest > defaultRange.max / 2 && highest <= defaultRange.max + 1;
      if (hasFallenBack === fallsBack) return null;
      const expected = fallsBack ? defaultRange : { min, max };
      return plainFinding(
        `Expected ${name}(${min}, ${max}) to draw from ${expected.min} to ${expected.max}, but its draws ran from ${lowest} to ${highest}.`,
      );
    }),
  );
}

export function checkScore(program: ConsoleProgram): Finding | null {
  const { closeDistance } = scoring;
  const misses = [
    0,
    1,
    -1,
    closeDistance,
    -closeDistance,
    closeDistance + 1,
    -closeDistance - 1,
    40,
  ];
  return withFunction(program, "check_guess", (name) =>
    firstFinding(misses, (miss) =>
      expectCall(program, name, [50 + miss, 50], checkGuess(50 + miss, 50)),
    ),
  );
}

/** The classic form takes only the points, and adds them to a global total. */
function checkClassicUpdate(program: ConsoleProgram, name: string): Finding | null {
  return firstFinding([10, 5, 0], (points) => {
    const before = program.numberLike("TotalPoints");
    if (before === null)
      return plainFinding(
        `${name} takes one number, so it must add to a global TotalPoints, but there is none.`,
      );
    const called = call(program, name, [points]);
    if ("message" in called) return called;
    const [after, expected] = [program.numberLike("TotalPoints"), before + points];
    return after === expected
      ? null
      : plainFinding(
          `Expected ${called.call} to take TotalPoints from ${before} to ${expected}, but it left ${after}.`,
        );
  });
}

export function checkUpdate(program: ConsoleProgram): Finding | null {
  const sums = [
    [0, 10],
    [15, 5],
    [20, 0],
  ] as const;
  return withFunction(program, "update_points", (name, needs) =>
    needs === 1
      ? checkClassicUpdate(program, name)
      : firstFinding(sums, ([total, points]) =>
          expectCall(program, name, [total, points], updatePoints(total, points)),
        ),
  );
}

/** Core's own function in place of each that is there, but failed its check. */
export function standInsFor(
  program: ConsoleProgram,
  {
    generate,
    fallback,
    score,
    update,
  }: CheckFindings<"generate" | "fallback" | "score" | "update">,
): Record<string, StandIn> {
  const standIns: Record<string, StandIn> = {};
  const replace = (wanted: string, needs: number, standIn: StandIn): void => {
    const found = program.functionLike(wanted);
    if (found?.needs === needs) standIns[found.name] = standIn;
  };
  if (generate || fallback) {
    replace("generate_guess", 2, (rng, start = 1, end = 0) => generateGuess(start, end, rng));
  }
  if (score) replace("check_guess", 2, (_, guess = 0, secret = 0) => checkGuess(guess, secret));
  if (update) {
    replace("update_points", 2, (_, total = 0, points = 0) => updatePoints(total, points));
    // The classic form's total is out of reach, so this only keeps it from crashing.
    replace("update_points", 1, () => 0);
  }
  return standIns;
}
