import { asksAgain, difference, differenceInWording, type Fact, toldAt } from "../compare.ts";
import {
  type Finding,
  findingAt,
  findingAtEnd,
  firstFinding,
  type Marker,
  plainFinding,
  UNFIXED,
  withRemark,
} from "../finding.ts";
import { average, count, hint, invalid, level, mask, summary, worst } from "./facts.ts";
import { around, lasting, neverWon, secretOf, tryAfresh, tryEnding, tryRounds } from "./plans.ts";
import { ALPHABET, type Played, Table } from "./table.ts";

/** Enough that a fair draw leaves out a letter about once in 200,000 programs. */
const MOST_DRAWS = 400;
/** Enough that a draw with a 27th result shows it 299 times in 300. */
const FEWEST_DRAWS = 150;

function checkHints(table: Table): Finding | null {
  const finding = tryRounds(table, [around(secretOf(table), -4, 4, -1, 1)], [hint]);
  const [secret] = table.secrets;
  return secret && !table.isUnfixed ? withRemark(finding, `The secret was ${secret}.`) : finding;
}

function checkCapitals(table: Table): Finding | null {
  const round = around(secretOf(table), -2, 2);
  const [small, capital] = [round, round.map((letter) => letter.toUpperCase())].map((guesses) =>
    table.play({ rounds: [guesses], answers: [] }),
  ) as [Played, Played];
  const finding = difference(capital.session, table.scriptFor(capital), [hint]);
  // Hints that are wrong in the same way for small letters are the other check's.
  const hintsOf = ({ session }: Played): string =>
    round.map((_, at) => toldAt(session, at + 1, hint)?.value).join();
  return small.rounds.length > 0 && hintsOf(small) === hintsOf(capital) ? null : finding;
}

function checkInvalid(table: Table): Finding | null {
  const secret = secretOf(table);
  const { session } = table.play({ rounds: [["", secret]], answers: [] });
  const late = table.isUnfixed ? null : toldAt(session, 2, invalid);
  if (late) {
    const words = `it still answered the empty line before, with "${late.line}".`;
    return findingAt(session, { exchange: 2, line: late.at }, words);
  }
  const reply = toldAt(session, 1, hint) ?? toldAt(session, 1, invalid);
  if (reply)
    return findingAt(
      session,
      { exchange: 1, line: reply.at },
      `expected only the prompt again, but it printed "${reply.line}".`,
    );
  if (session.exchanges.length < 3) return findingAtEnd(session, "the prompt again");
  const plain = table.play({ rounds: [[secret]], answers: [] }).session;
  const [due, told] = [toldAt(plain, 1, count), toldAt(session, 2, count)];
  if (!table.isUnfixed && due && told && told.value !== due.value)
    return findingAt(
      session,
      { exchange: 2, line: told.at },
      `expected "${due.line}", as an empty line is no guess, but it printed "${told.line}".`,
    );
  return tryRounds(
    table,
    ["7", "ab", "?"].map((typed) => [typed, secret]),
    [invalid],
  );
}

function checkCount(table: Table): Finding | null {
  const secret = secretOf(table);
  return (
    tryRounds(table, [around(secret), around(secret, -1, 2, -1)], [count]) ??
    tryRounds(table, [["7", ...around(secret, 1)]], [count], { mayBeMissing: true }) ??
    tryAfresh(table, count)
  );
}

function checkWorst(table: Table, refusesInvalid: boolean): Finding | null {
  const rounds = [[1, -4, 2], [-1, 4, -2], [-3, 3], [3, -3], []].map((distances) =>
    around(secretOf(table), ...distances),
  );
  if (refusesInvalid) rounds.push(["7", ...around(secretOf(table), 1)]);
  return tryRounds(table, rounds, [worst]) ?? tryAfresh(table, worst);
}

function checkAgain(table: Table): Finding | null {
  return firstFinding(
    [
      ["y", "n"],
      ["yes", "no"],
      ["maybe", "y", "n"],
    ],
    (answers) => {
      const played = table.play({ rounds: [[], [], []], answers });
      const { session, rounds } = played;
      const finding =
        rounds[0] && !toldAt(session, rounds[0].end, asksAgain)
          ? difference(session, table.scriptFor(played), [asksAgain])
          : null;
      if (finding) return finding;
      const asked = session.exchanges.filter(
        ({ typed }, at) => typed !== null && toldAt(session, at, asksAgain),
      ).length;
      const [first, second, third] = rounds;
      if (first && answers[0] === "maybe" && !toldAt(session, first.end + 1, asksAgain)) {
        return findingAt(
          session,
          { exchange: first.end + 1 },
          "expected the offer again, but it was not made.",
        );
      }
      if (!second) return findingAtEnd(session, "another round");
      const hasGoneOn =
        third !== undefined || asked > answers.length || session.ending.kind === "left";
      return hasGoneOn
        ? findingAt(session, { exchange: second.end + 1 }, "expected it to end, but it went on.")
        : null;
    },
  );
}

function checkNewSecret(table: Table): Finding | null {
  const plays = [0, 1, 2].map((seed) => table.play({ seed, rounds: [[], [], []] }));
  if (plays.some(({ rounds }) => new Set(rounds.map(({ secret }) => secret)).size > 1)) return null;
  const [{ session, rounds }] = plays as [Played];
  const [, second] = rounds;
  if (!second) return findingAtEnd(session, "another round");
  return findingAt(
    session,
    { exchange: second.end, line: 0 },
    `it had the same secret, ${second.secret}, as in the round before. It always does.`,
  );
}

function checkSummary(table: Table, facts: readonly Fact[]): Finding | null {
  const several = [
    // The longest and the shortest are neither first nor last, and the level is not the last round's.
    [3, 9, 2, 4],
    [7, 2, 12, 3],
    // Rounded, an average of 10.5 has another level.
    [12, 20, 2, 8],
  ];
  // A program that never gives a second round has lost the checks for that.
  const games = table.secrets.length > 1 ? [...several, [4]] : [[4]];
  return firstFinding(games, (lengths) => tryEnding(table, lengths, [], facts));
}

function checkVariety(table: Table): Finding | null {
  const unseen = new Set(ALPHABET);
  for (let seed = 0; seed < (unseen.size > 0 ? MOST_DRAWS : FEWEST_DRAWS); seed++) {
    const { session, rounds } = table.play({ seed, rounds: [[]], answers: [] });
    if (!rounds[0]) return neverWon(session);
    unseen.delete(rounds[0].secret);
  }
  if (unseen.size === 0) return null;
  const seen = ALPHABET.filter((letter) => !unseen.has(letter));
  const words = seen.length === 1 ? `always ${seen[0]}` : `never ${[...unseen].join(", ")}`;
  return plainFinding(`In ${MOST_DRAWS} games, the secret was ${words}.`);
}

function checkWording(table: Table): Finding | null {
  const [first, second, third] = [0, 1, 2].map((round) => secretOf(table, round)) as [
    string,
    string,
    string,
  ];
  const plans = [
    { rounds: [around(first, -2, 2), around(second), lasting(3, third)] },
    { rounds: [["7", first]], answers: [] },
  ];
  const facts = [hint, invalid, count, level, worst, asksAgain, ...summary];
  // An average that `//` has cut has lost its decimals too, and that is one slip.
  const isCut = checkSummary(table, [average]) !== null;
  const masked = (line: string): string => (isCut ? mask(line).replace("#.#", "#") : mask(line));
  return firstFinding(plans, (plan) => {
    const played = table.play(plan);
    const finding = differenceInWording(played.session, table.scriptFor(played), facts, masked);
    // With no round to show, there is too little wording to earn this.
    const isTooLittle = plan === plans[0] && played.rounds.length === 0;
    return finding ?? (isTooLittle ? findingAtEnd(played.session, "a whole round") : null);
  });
}

export const markLetters: Marker<"letters"> = (program) => {
  const table = new Table(program);
  const refusal = checkInvalid(table);
  const levels = firstFinding([4, 5, 10, 11], (length) => tryEnding(table, [length], [level], []));
  // The overall level comes last, and from the same function as a round's.
  const summed = levels === null ? summary : summary.slice(0, -1);
  const findings = {
    hints: checkHints(table),
    capitals: checkCapitals(table),
    invalid: refusal,
    count: checkCount(table),
    levels,
    worst: checkWorst(table, refusal === null),
    again: checkAgain(table),
    newSecret: checkNewSecret(table),
    summary: checkSummary(table, summed),
    variety: checkVariety(table),
    wording: checkWording(table),
  };
  return { findings, flag: table.isUnfixed ? UNFIXED : null };
};
