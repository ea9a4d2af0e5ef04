import { formatCount, formatMean } from "../format.ts";
import { playQuestions } from "../quiz/play.ts";
import { raceQuestions } from "../quiz/race.ts";
import { whySevenQuestions } from "../quiz/why-seven.ts";
import type { Rng } from "../rng/rng.ts";
import { adversaryVerdict } from "../search/adversary.ts";
import { bestPossible, par } from "../search/par.ts";
import { defaultRange, numbersIn, type Range, sizeOf } from "../search/range.ts";
import { type Step, takeStep } from "../search/step.ts";
import { trace } from "../search/trace.ts";
import { binary } from "../strategies/binary.ts";
import { questionTasks, type TableTask, type Worksheet } from "./worksheet.ts";

const SIZE = sizeOf(defaultRange);
const TO_TEN = numbersIn({ min: 1, max: 10 });

function recordAGame(): TableTask {
  return {
    kind: "table",
    prompt: `Find a secret number from 1 to ${SIZE}. Record each guess, and whether it was too low or too high.`,
    heading: "Turn",
    columns: TO_TEN,
    rows: [{ label: "Guess" }, { label: "Answer" }],
    explanation: `Games vary. Look for guesses near the middle of what is left. Par is ${par(SIZE)}.`,
  };
}

function poolTheCounts(): TableTask {
  const costs = numbersIn(defaultRange).map((secret) => trace(binary, secret).guesses.length);
  const secretsAt = numbersIn({ min: 1, max: par(SIZE) }).map(
    (count) => costs.filter((cost) => cost === count).length,
  );
  return {
    kind: "table",
    prompt: `How many people in your class needed each count of guesses? How many of the ${SIZE} secrets does Binary find with each count?`,
    heading: "Guesses",
    columns: [...TO_TEN.slice(0, -1), "More"],
    rows: [{ label: "People" }, { label: "Secrets", key: secretsAt }],
    explanation: `The class's counts vary. Each further guess finds twice as many secrets, until they run out, for a mean of ${formatMean(bestPossible(SIZE).mean, 1)}.`,
  };
}

function predictGrowth(rng: Rng): TableTask {
  const first = 100 * rng.int(2, 9);
  const sizes = [first, 2 * first, 1000 * first, 1_000_000 * first];
  return {
    kind: "table",
    prompt: "At most how many guesses does Binary need for so many numbers? Predict, then check.",
    heading: "Numbers",
    columns: sizes.map(formatCount),
    rows: [{ label: "Prediction" }, { label: "Truth", key: sizes.map((size) => par(size)) }],
    explanation: "Twice the numbers cost one more guess, and a thousand times as many about ten.",
  };
}

function binaryAgainstAdversary(left: Range): Step[] {
  const guess = binary(left.min, left.max);
  const step = takeStep(left, guess, adversaryVerdict(guess, left));
  return step.verdict === "correct" ? [step] : [step, ...binaryAgainstAdversary(step.after)];
}

function beTheAdversary(rng: Rng): TableTask {
  const max = rng.int(33, 62);
  const steps = binaryAgainstAdversary({ min: 1, max });
  return {
    kind: "table",
    prompt: `Be the adversary on 1 to ${max}: pick no secret, and answer so as to keep the larger side (on a tie, the upper). Record Binary's guesses until you must say “correct”.`,
    heading: "Turn",
    columns: TO_TEN.slice(0, 8),
    rows: [
      { label: "Guess", key: steps.map(({ guess }) => guess) },
      { label: "Numbers left", key: steps.map(({ after }) => sizeOf(after)).slice(0, -1) },
    ],
    explanation: `It takes ${steps.length} guesses, which is par. No other way of guessing beats the adversary sooner.`,
  };
}

export function lessonOne(rng: Rng): Worksheet {
  return {
    lesson: 1,
    title: "Why halving wins",
    sides: [
      {
        reminder:
          "Each guess is too low, too high or correct, and the final guess counts. Binary search, or Binary, guesses the midpoint of the numbers left, rounded down.",
        parts: [
          { title: "Play", tasks: [recordAGame(), ...questionTasks(playQuestions, rng)] },
          { title: "Pool the counts", tasks: [poolTheCounts()] },
          { title: "Predict", tasks: [predictGrowth(rng)] },
        ],
      },
      {
        reminder:
          "By Ten guesses 10, 20, 30 and so on until it is too high, then walks down by one. A worst case is the most guesses that any secret costs, and par is the lowest worst case possible. A trial is one game with a random secret.",
        parts: [
          { title: "Race", tasks: questionTasks(raceQuestions, rng) },
          {
            title: "The adversary",
            tasks: [beTheAdversary(rng), ...questionTasks(whySevenQuestions, rng)],
          },
        ],
      },
    ],
  };
}
