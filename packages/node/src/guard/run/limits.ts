export interface GuardLimits {
  /** For one call of a user's code. */
  readonly seconds: number;
  /** For the whole process, of which Halve's own analysis may need about half. */
  readonly megabytes: number;
  /** For one call, so code that prints a little on each of many calls is left alone. */
  readonly writes: number;
  /** For one call. */
  readonly characters: number;
}

export const defaultLimits: GuardLimits = {
  seconds: 5,
  megabytes: 1000,
  writes: 100_000,
  characters: 10_000_000,
};
