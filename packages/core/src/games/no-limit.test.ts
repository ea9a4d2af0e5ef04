import { expect, test } from "vitest";
import { createRng } from "../rng/rng.ts";
import { replay } from "./game.ts";
import { drawOpenSecret, noLimitGame } from "./no-limit.ts";

const setup = { seed: 1 };
const { secret } = noLimitGame.start(setup).state;

function lastSaid(...lines: (string | number)[]) {
  return replay(noLimitGame, setup, lines.map(String)).transcript.at(-1)?.text;
}

test("no top is named until a guess is too high", () => {
  expect(lastSaid(7)).toBe("7 is too low. Everything from 8 up is left.");
  expect(lastSaid(7, secret + 1)).toBe(`${secret + 1} is too high. 8 to ${secret} are left.`);
});

test("a refused line names no top and costs no guess", () => {
  for (const line of ["0", "-4", "many"]) expect(lastSaid(line)).toContain("1 or more");
  expect(lastSaid("0", "many", secret)).toContain("You took 1 guess.");
});

test("the winning guess ends the game, with Galloping's count on the same secret", () => {
  let [low, high, count] = [1, Number.POSITIVE_INFINITY, 0];
  for (let guess = 0; guess !== secret; count++) {
    guess = Number.isFinite(high) ? Math.floor((low + high) / 2) : 2 * low - 1;
    if (guess < secret) low = guess + 1;
    else high = guess - 1;
  }
  expect(lastSaid(1, secret)).toBe(`You took 2 guesses. Galloping takes ${count}.`);
  expect(replay(noLimitGame, setup, [String(secret)]).turn.ask.kind).toBe("end");
});

test("most secrets are modest, but some are huge", () => {
  const rng = createRng(1);
  const secrets = Array.from({ length: 1000 }, () => drawOpenSecret(rng));
  expect(Math.min(...secrets)).toBe(32);
  expect(secrets.filter((each) => each < 1024).length).toBeGreaterThan(800);
  expect(Math.max(...secrets)).toBeGreaterThan(100_000);
});
