/** A lesson's parts in order: each one's heading, and its length in minutes. */
export type Plan = Readonly<Record<string, number>>;

export const firstLesson: Plan = {
  Play: 10,
  Predict: 9,
  "Pool the counts": 6,
  Race: 10,
  "Meet the adversary": 12,
  "Wrap up": 3,
};

export const secondLesson: Plan = {
  "Unsorted cards": 6,
  "Sorted cards": 7,
  "Trace it": 10,
  "Break it": 9,
  "Write it": 13,
  "Exit questions": 5,
};

export interface Slot {
  readonly part: string;
  readonly start: number;
  readonly end: number;
}

export function slotsOf(plan: Plan): Slot[] {
  let clock = 0;
  return Object.entries(plan).map(([part, minutes]) => {
    const start = clock;
    clock += minutes;
    return { part, start, end: clock };
  });
}
