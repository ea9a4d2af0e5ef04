export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function dot(one: readonly number[], other: readonly number[]): number {
  return one.reduce((total, value, index) => total + value * (other[index] as number), 0);
}

/** Scales weights so that they add up to 1. */
export function asChances(weights: readonly number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** The point that lies `share` of the way from `from` to `to`. */
export function blend(from: readonly number[], to: readonly number[], share: number): number[] {
  return from.map((value, index) => value + share * ((to[index] as number) - value));
}
