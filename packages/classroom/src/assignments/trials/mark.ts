import type { ConsoleProgram, Session } from "@halve/judge/python";
import { asksAgain, differenceInWording, toldAt } from "../compare.ts";
import {
  type Finding,
  findingAt,
  findingAtEnd,
  firstFinding,
  linesIn,
  type Marker,
  UNFIXED,
  withRemark,
} from "../finding.ts";
import { facts, mask, meanAt, methods, rowAt, tableAt } from "./facts.ts";
import { areAllCut, checkMeans, findSpoilers, isSlow } from "./means.ts";
import { play, SLOWNESS, scriptFor } from "./run.ts";

const CUT = "expected four decimals, but every mean is a whole number. Divide with /, not //.";
const ANY_MEAN = "The mean itself may differ, but not its four decimals or the line's width.";
const SLOW =
  "It is slow, so it ran fewer trials, and a small error in a mean could pass. Please look at it.";
const FEW = "50";
/** Totals that are never reset about double. Luck does not raise every mean by this much. */
const GROWTH = 1.3;

function tryRefusal(program: ConsoleProgram, bad: string): Finding | null {
  const session = play(program, [bad, FEW]);
  if (tableAt(session, 1) !== "")
    return findingAt(
      session,
      { exchange: 1, line: 0 },
      "expected it to ask again, but it printed a table.",
    );
  return tableAt(session, 2) === "" ? findingAtEnd(session, "it to ask again and go on") : null;
}

function hasKeptTotals(session: Session, exchange: number): boolean {
  return methods.every(
    (method) => meanAt(session, exchange, method) > GROWTH * meanAt(session, 1, method),
  );
}

function checkAgain(program: ConsoleProgram): Finding | null {
  return firstFinding(
    [
      ["y", "n"],
      ["YES", "NO"],
      ["maybe", "yes", "no"],
    ],
    (answers) => {
      const lines = [FEW, ...answers.slice(0, -1), FEW, ...answers.slice(-1)];
      const session = play(program, lines);
      const exchange = lines.length - 1;
      if (answers[0] === "maybe" && toldAt(session, 1, asksAgain) && !toldAt(session, 2, asksAgain))
        return findingAt(
          session,
          { exchange: 2 },
          "expected the offer again, but it was not made.",
        );
      if (toldAt(session, exchange - 1, asksAgain)) {
        const words = "expected another run, but it made the offer again.";
        return findingAt(session, { exchange: exchange - 1 }, words);
      }
      if (tableAt(session, exchange) === "") return findingAtEnd(session, "another run");
      if (tableAt(session, exchange) === tableAt(session, 1)) {
        return findingAt(
          session,
          { exchange, line: 0 },
          "expected new secrets, but it printed the same table again.",
        );
      }
      if (hasKeptTotals(session, exchange)) {
        const words =
          "expected means like the first run's, but all grew. Start each run's totals at 0.";
        return findingAt(session, { exchange, line: 0 }, words);
      }
      return session.ending.kind === "exited" ? null : findingAtEnd(session, "it to end");
    },
  );
}

function checkWording(program: ConsoleProgram): Finding | null {
  const session = play(program, [FEW]);
  if (tableAt(session, 1) === "") return findingAtEnd(session, "the table");
  if (linesIn(session.exchanges[1]?.printed ?? "").length > Number(FEW)) {
    const words = "expected the table, but it printed during the trials.";
    return findingAt(session, { exchange: 1, line: 0 }, words);
  }
  if (areAllCut(session)) {
    return findingAt(session, { exchange: 1, line: rowAt(session, 1, "random")?.at }, CUT);
  }
  const finding = firstFinding([[FEW, "no"], ["0"], [FEW, "maybe"]], (lines) =>
    differenceInWording(play(program, lines), scriptFor(lines), facts, mask),
  );
  const isOfRow = finding !== null && /\.\d{4}", but/.test(finding.message);
  return isOfRow ? withRemark(finding, ANY_MEAN) : finding;
}

export const markTrials: Marker<"trials"> = (given) => {
  const spoilers = findSpoilers(given);
  const program = given.mended({ standIns: spoilers.standIns });
  const slowness = isSlow(program) ? SLOWNESS : 1;
  const findings = {
    ...checkMeans(program, slowness),
    ...spoilers.findings,
    positive: firstFinding(["0", "-1"], (bad) => tryRefusal(program, bad)),
    whole: firstFinding(["many", "2.5"], (bad) => tryRefusal(program, bad)),
    again: checkAgain(program),
    wording: checkWording(program),
  };
  const twice = [FEW, FEW].map((trials) => tableAt(play(program, [trials]), 1));
  if (new Set(twice).size > 1) return { findings, flag: UNFIXED };
  return { findings, flag: slowness > 1 ? SLOW : null };
};
