import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readPicks } from "./index.ts";
import { range, savedClasses, weightsOf } from "./testing/classes.ts";

const runs = { seed: 1, numRuns: 400 };

test("a class is read rightly, or else the reader asks, and only if there is a doubt", async () => {
  await fc.assert(
    fc.property(savedClasses, ({ picks, bytes, isPlain }) => {
      const reading = readPicks(bytes, range);
      const mustRead = reading.ok || isPlain;
      expect(reading).toMatchObject(
        mustRead ? { weights: weightsOf(picks) } : { needsColumn: true },
      );
    }),
    runs,
  );
});

test("the teacher's answer always settles it", async () => {
  await fc.assert(
    fc.property(savedClasses, ({ picks, bytes, answer }) => {
      expect(readPicks(bytes, range, answer)).toMatchObject({ weights: weightsOf(picks) });
    }),
    runs,
  );
});
