import { describe, expect, test } from "vitest";
import { answerText, checkGuess, numbersIn } from "../index.ts";
import { stepByForm } from "../strategies/closed-forms.ts";
import { asked } from "./testing/asked.ts";

const upTo = (max) => numbersIn({ min: 1, max });
const count = (max, holds) => upTo(max).filter(holds).length;

describe("play", () => {
  test("the numbers left are those that fit both answers", () => {
    for (const { answer, numbers } of asked("play", 0)) {
      const [tooLow, tooHigh] = numbers;
      expect(answer).toBe(count(100, (secret) => tooLow < secret && secret < tooHigh));
    }
  });

  test("the unluckier answer is the one that more secrets give", () => {
    for (const { answer, numbers } of asked("play", 1)) {
      const [, max, guess] = numbers;
      const sides = [count(max, (each) => each < guess), count(max, (each) => each > guess)];
      expect(answer).toBe(Math.max(...sides));
    }
  });

  test("the midpoint has one number fewer below it than above it", () => {
    for (const { answer, numbers } of asked("play", 2)) {
      const [low, high] = numbers;
      expect(answer - low).toBe(high - answer - 1);
    }
  });
});

describe("no-hints", () => {
  const total = (guess, max) => upTo(max).reduce((sum, each) => sum + checkGuess(guess, each), 0);

  test("the secrets in reach are those that score", () => {
    for (const { answer, numbers } of asked("no-hints", 0)) {
      const [, max, guess] = numbers;
      expect(answer).toBe(count(max, (secret) => checkGuess(guess, secret) > 0));
    }
  });

  test("the better guess earns more over every secret, and some pairs tie", () => {
    const answers = asked("no-hints", 1).map((question) => {
      const [first, second] = question.choices;
      const lead = Math.sign(total(Number(first), 100) - total(Number(second), 100));
      expect(answerText(question)).toBe([second, "They are equal", first][lead + 1]);
      return question.answer;
    });
    expect(new Set(answers).size).toBe(2);
  });

  test("the points over many rounds are the rounds times the mean", () => {
    for (const { answer, numbers } of asked("no-hints", 2)) {
      const [guess, rounds, , max] = numbers;
      expect(answer).toBe((rounds * total(guess, max)) / max);
    }
  });
});

describe("race", () => {
  const byTenCost = (secret) => Math.ceil(secret / 10) + ((10 - (secret % 10)) % 10);

  test("a secret costs By Ten its climb and its walk down", () => {
    for (const { answer, numbers } of asked("race", 0)) expect(answer).toBe(byTenCost(numbers[0]));
  });

  test("the worst case is the greatest cost of any secret", () => {
    for (const { answer, numbers } of asked("race", 1)) {
      expect(answer).toBe(Math.max(...upTo(numbers[1]).map(byTenCost)));
    }
  });

  test("the small sample misses the exact mean, and the large one comes close", () => {
    for (const question of asked("race", 2)) {
      expect(question.prompt).not.toContain("a mean of 5.80");
      expect(answerText(question)).toBe("Come very close to 5.80");
    }
  });
});

describe("why-seven", () => {
  /** The best worst case and the best total for each size, found by trying every first guess. */
  const worst = [0];
  const total = [0];
  for (let size = 1; size <= 2048; size++) {
    const overSplits = (best, join) =>
      Math.min(...best.map((below, index) => join(below, best[size - 1 - index])));
    worst.push(1 + overSplits(worst, Math.max));
    if (size < 20) total.push(size + overSplits(total, (below, above) => below + above));
  }

  test.each([
    [0, ([guesses]) => worst.lastIndexOf(guesses)],
    [1, ([, size]) => worst[size]],
    [2, ([, size]) => total[size]],
  ])("answer %i agrees with a search of all trees", (index, oracle) => {
    for (const { answer, numbers } of asked("why-seven", index))
      expect(answer).toBe(oracle(numbers));
  });
});

describe("scale", () => {
  test("the guesses before and after the doublings are the sizes' bit lengths", () => {
    for (const { answer, numbers } of asked("scale", 0, 20)) {
      const [before, size, factor] = numbers;
      expect([before, answer]).toEqual([size, size * factor].map((n) => n.toString(2).length));
    }
  });

  test("halfway along a log axis is the geometric mean", () => {
    for (const { answer, numbers } of asked("scale", 1, 20)) {
      expect(answer).toBe(Math.sqrt(numbers[0] * numbers[1]));
    }
  });

  test("the steps accepted are all those that no other step beats", () => {
    for (const { answer, alsoRight, numbers } of asked("scale", 2, 20)) {
      const size = numbers.at(-1);
      const means = upTo(size).map((step) => stepByForm(step)(size).mean);
      const lowest = Math.min(...means);
      expect([answer, ...alsoRight]).toEqual(
        upTo(size).filter((step) => means[step - 1] === lowest),
      );
    }
  });
});
