import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lettersGame, pointsGame } from "../index.ts";
import { session } from "./testing/session.ts";

const folder = new URL("testing/transcripts/", import.meta.url);
const AFTER_PROMPT = /(?<=^Take a guess: |\? Y\/N |play for\? |want to play again\? ).+/;

test.each(readdirSync(folder))("the game reproduces %s", (file) => {
  const text = readFileSync(new URL(file, folder), "utf8");
  const [command, ...expected] = text.trim().split(/\r?\n/);
  const secrets = /--secrets (\S+)/.exec(command)[1].split(",");
  const typed = expected.flatMap((line) => line.match(AFTER_PROMPT) ?? []);
  const { lines, turn } = command.includes("letters")
    ? session(lettersGame, { stage: Number(/--stage (\d)/.exec(command)[1]), secrets }, typed)
    : session(pointsGame, { secrets: secrets.map(Number) }, typed);
  expect(lines).toEqual(expected);
  expect(turn.ask).toEqual({ kind: "end" });
});
