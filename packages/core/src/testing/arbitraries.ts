import * as fc from "fast-check";

export const LARGEST = Number.MAX_SAFE_INTEGER;

/** Every run checks the same cases. */
export const seeded = { seed: 1, numRuns: 200 };

/** Ranges of up to `mostNumbers` numbers, anywhere that whole numbers are exact. */
export function ranges(mostNumbers = LARGEST) {
  const sizes = fc.oneof(
    fc.integer({ min: 1, max: Math.min(30, mostNumbers) }),
    fc.bigInt({ min: 1n, max: BigInt(mostNumbers) }).map(Number),
    fc.constant(mostNumbers),
  );
  return sizes.chain((size) => {
    const highestStart = LARGEST - (size - 1);
    const starts = fc.oneof(
      fc.constantFrom(1, 0, 1 - size, -LARGEST, highestStart),
      fc.bigInt({ min: BigInt(-LARGEST), max: BigInt(highestStart) }).map(Number),
    );
    return starts.map((min) => ({ min, max: min + (size - 1) }));
  });
}

/** A range with a secret in it. */
export function puzzles(mostNumbers = LARGEST) {
  return ranges(mostNumbers).chain((range) =>
    fc
      .bigInt({ min: BigInt(range.min), max: BigInt(range.max) })
      .map((secret) => ({ range, secret: Number(secret) })),
  );
}

/** Any pure function from numbers to a whole number. It caches, as `fc.func` hashes on every call. */
export const picks = fc.func(fc.nat()).map((pick) => {
  const cache = new Map();
  return (...values) => {
    let branch = cache;
    for (const value of values) {
      if (!branch.has(value)) branch.set(value, new Map());
      branch = branch.get(value);
    }
    if (!branch.has("picked")) branch.set("picked", pick(...values));
    return branch.get("picked");
  };
});
