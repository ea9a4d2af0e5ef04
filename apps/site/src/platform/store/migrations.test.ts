import { expect, test } from "vitest";
import released from "../../../e2e/support/released-stored.json" with { type: "json" };
import { keyNamed, keyOf } from "./keys.ts";
import { formatOnePaths, migrateTally } from "./migrations.ts";
import { read, write, writeAll } from "./store.ts";
import { fakeBrowser } from "./testing/browser.ts";

fakeBrowser();

test("every entry that version 0.1.0 stored is of a known kind, and opens whole", () => {
  for (const [full, value] of Object.entries(released)) {
    localStorage.setItem(full, JSON.stringify(value));
    expect(read(keyNamed(full.replace("halve:v1:", ""))), full).toEqual(value);
  }
});

test("the old tally goes to the first game that is opened empty, and to no other", () => {
  localStorage.setItem("halve:v1:tally", '"7 5"');
  const games = [100, 15, 26].map((max) => keyOf("tally", max));
  write(games[0], "9");
  for (const game of games) writeAll(migrateTally(game, read));
  expect(games.map(read)).toEqual(["9", "7 5", null]);
  expect(localStorage.getItem("halve:v1:tally")).toBeNull();
});

test("a manifest of format 1 gives its paths, and a damaged one gives none", () => {
  expect(formatOnePaths({ version: "a", paths: ["", "lab/"] })).toEqual(["", "lab/"]);
  expect([undefined, {}, { paths: [7] }].map(formatOnePaths)).toEqual([null, null, null]);
});
