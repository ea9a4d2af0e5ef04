import { looksFor } from "@halve/core";
import { expect, test } from "vitest";
import { freshAttempt, type Move, makeMove, practiceSearch } from "./practice.ts";

const search = { items: [2, 9, 11, 30, 34, 70], target: 31 };
const after = (...moves: Move[]) =>
  moves.reduce((attempt, move) => makeMove(search, attempt, move), freshAttempt);

test.each<[Move[], string]>([
  [[3], "halfway from 0 to 5 is 2.5, and the midpoint rounds down"],
  [[0], "not the midpoint: low is 0 and high is 5"],
  [[2, 2], "You have seen index 2"],
  [[2, 1], "11 was too low for 31, and so is everything before it"],
  [[2, 4, 5], "34 was too high for 31, and so is everything after it"],
  [[2, 4, "absent"], "Too soon: low is 3 and high is 3"],
  [[2, 4, 3, 0], "Is any index left?"],
  [[0, 2, 4, 3, "absent"], "31 is not there. That took 3 looks, with 1 slip."],
])("the moves %j are told: %s", (moves, text) => {
  expect(after(...moves).text).toContain(text);
});

test("on any seed, only the search's own move is taken at each turn", () => {
  const endings = new Set<Move | undefined>();
  for (let seed = 0; seed < 50; seed++) {
    const drawn = practiceSearch(seed);
    const due: Move[] = looksFor(drawn.items, drawn.target).map(({ guess }) => guess);
    if (!drawn.items.includes(drawn.target)) due.push("absent");
    const moves: Move[] = [...drawn.items.keys(), "absent"];
    let attempt = freshAttempt;
    for (const right of due) {
      const taken = moves.filter((move) => makeMove(drawn, attempt, move).result !== "slipped");
      expect(taken).toEqual([right]);
      attempt = makeMove(drawn, attempt, right);
    }
    expect(attempt.result).toBe("done");
    endings.add(due.at(-1));
  }
  expect(endings).toContain("absent");
  expect(endings.size).toBeGreaterThan(5);
});
