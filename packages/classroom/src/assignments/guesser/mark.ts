import { formatCount, guessCount, numbersIn, par, readWholeNumber, sizeOf } from "@halve/core";
import {
  describeEnd,
  type Finding,
  findingAt,
  findingAtEnd,
  firstFinding,
  linesIn,
  type Marker,
  plainFinding,
  transcriptOf,
  withRemark,
} from "../finding.ts";
import { type Game, placeOfGuess, playSecret, RANGE } from "./play.ts";

function breachIn({ session, guesses, isFound }: Game): Finding | null {
  const breach = firstFinding(session.exchanges.entries(), ([exchange, { printed, isFlushed }]) => {
    const isAfterWin = isFound && exchange >= guesses;
    const lines = linesIn(printed);
    const guessAt = isAfterWin
      ? -1
      : lines.slice(0, -1).findLastIndex((line) => readWholeNumber(line).ok);
    const line = lines.findIndex((text, at) => text.trim() !== "" && at !== guessAt);
    if (line !== -1) {
      const expected = isAfterWin ? "nothing more" : "one whole number, alone on its line";
      const cause = /^\d+\.\d+$/.test(lines[line] ?? "") ? " Divide with //, not /." : "";
      return findingAt(
        session,
        { exchange, line },
        `expected ${expected}, but it printed "${lines[line]}".${cause}`,
      );
    }
    return isFlushed
      ? null
      : findingAt(
          session,
          { exchange, line: guessAt },
          "it did not flush its guess, which would then never arrive.",
        );
  });
  const { ending } = session;
  if (breach || !isFound || (ending.kind === "exited" && ending.code === 0)) return breach;
  if (ending.kind !== "exited") return findingAtEnd(session, "it to end");
  return findingAt(
    session,
    { exchange: session.exchanges.length - 1 },
    `expected exit code 0, but it gave ${ending.code}.`,
  );
}

function missOf({ secret, session, guesses }: Game, opening: string = ""): Finding {
  const end = session.ending.kind === "left" ? "it was getting no nearer." : describeEnd(session);
  const message = `${opening}It did not find ${secret}: after ${guessCount(guesses)}, ${end}`;
  return { message, transcript: transcriptOf(session, { exchange: session.exchanges.length - 1 }) };
}

function overPar({ secret, session, guesses }: Game): Finding {
  const limit = par(sizeOf(RANGE));
  const message = `It took ${guessCount(guesses)} to find ${secret}. Par is ${limit}.`;
  return { message, transcript: transcriptOf(session, { exchange: limit, line: 0 }) };
}

export const markGuesser: Marker<"guesser"> = (program) => {
  // Only the games that a check may show are kept, since a slow program's are long.
  const first: { protocol?: Finding | null; inner?: Game; slow?: Game } = {};
  const ends = new Map<number, Finding>();
  const place = placeOfGuess(program);
  let found = 0;
  for (const secret of numbersIn(RANGE)) {
    const game = playSecret(program, secret, place);
    first.protocol ??= withRemark(breachIn(game), `The secret was ${secret}.`);
    if (game.isFound) found++;
    else if (secret === RANGE.min || secret === RANGE.max) ends.set(secret, missOf(game));
    else first.inner ??= game;
    if (game.isFound && game.guesses > par(sizeOf(RANGE))) first.slow ??= game;
  }

  const share = `It found ${formatCount(found)} of the ${formatCount(sizeOf(RANGE))} secrets. `;
  const inner = first.inner ? missOf(first.inner, share) : null;
  const half = found >= sizeOf(RANGE) / 2 ? null : inner;
  const tooFew = half && plainFinding(`${share}That is too few to judge its speed.`);
  return {
    findings: {
      protocol: first.protocol ?? null,
      half,
      inner,
      lowest: ends.get(RANGE.min) ?? null,
      highest: ends.get(RANGE.max) ?? null,
      par: first.slow ? overPar(first.slow) : tooFew,
    },
    flag: null,
  };
};
