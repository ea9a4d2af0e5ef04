import { classics, countOf, createRng, defaultRange, type Step, sizeOf, trace } from "@halve/core";

/** One runner's whole game. A catalog id gives the lane that strategy's colour. */
export interface Lane {
  readonly id: string;
  readonly name: string;
  readonly steps: readonly Step[];
}

const NAMES = new Intl.ListFormat("en-GB");

export function classicLanes(secret: number, seed: number): Lane[] {
  return classics.map(({ id, name, strategy }) => ({
    id,
    name,
    steps: trace(strategy, secret, defaultRange, createRng(seed)).steps,
  }));
}

/** How many guesses pass before every lane has finished. */
export function lengthOf(lanes: readonly Lane[]): number {
  return Math.max(0, ...lanes.map(({ steps }) => steps.length));
}

function subject(lanes: readonly Lane[], singular: string, plural: string): string {
  return `${NAMES.format(lanes.map(({ name }) => name))} ${lanes.length === 1 ? singular : plural}`;
}

/** The news once each lane has made so many guesses: who has just finished, or else who is next. */
export function describeRace(lanes: readonly Lane[], guesses: number): string {
  const running = lanes.flatMap((lane) => {
    const step = lane.steps[guesses - 1];
    return step ? [{ ...lane, step, left: sizeOf(step.after) }] : [];
  });
  if (running.length === 0) return "Nobody has guessed yet.";

  const finishers = running.filter(({ step }) => step.verdict === "correct");
  if (finishers.length > 0) {
    const isFirst = running.length === lanes.length;
    const news = isFirst
      ? subject(finishers, "finds the secret first", "tie for first")
      : `${subject(finishers, "finds", "find")} the secret`;
    return `Guess ${guesses}: ${news}.`;
  }

  const fewest = Math.min(...running.map(({ left }) => left));
  const closest = running.filter(({ left }) => left === fewest);
  const news = `${subject(closest, "is", "are")} ${running.length > 1 ? "closest" : "still going"}`;
  return `Guess ${guesses}: ${news}, with ${countOf(fewest, "number")} left.`;
}
