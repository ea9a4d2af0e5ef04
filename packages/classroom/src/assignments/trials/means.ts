// The four strategies: by their rows of the table or, where one stops the table, each alone.
import { type Analysis, defaultRange, exact, formatMean, numbersIn } from "@halve/core";
import { catalogEntry } from "@halve/core/strategies";
import type { ConsoleProgram, Session, StandIn } from "@halve/judge/python";
import { call, unexpected } from "../call.ts";
import { type Finding, findingAt, findingAtEnd, firstFinding } from "../finding.ts";
import { type Method, meanAt, methods, names, rowAt } from "./facts.ts";
import { run, SLOWNESS } from "./run.ts";

const STANDARD_ERRORS = 6;
/** Brute Force varies so much that an error of 1 may need the second run to show. */
const [TRIALS, MANY_TRIALS] = [30_000, 90_000];
/** A mean that was 1 out would have to stray three standard errors to come this near. */
const SURELY_RIGHT = 0.5;
/** Enough that every secret is all but sure to come up, and few enough that a hang shows soon. */
const EVERY_SECRET = 1000;

const analyses = new Map<Method, Analysis>();

function analysisOf(method: Method): Analysis {
  if (!analyses.has(method)) analyses.set(method, exact(catalogEntry(method).strategy));
  return analyses.get(method) as Analysis;
}

/** `//` in the one line that prints them cuts every mean. That is a slip in how they are written. */
export function areAllCut(session: Session): boolean {
  return methods.every((method) => Number.isInteger(meanAt(session, 1, method)));
}

function errorIn(session: Session, method: Method): number {
  return meanAt(session, 1, method) - analysisOf(method).mean;
}

function checkMean(session: Session, method: Method, trials: number): Finding | null {
  const told = rowAt(session, 1, method);
  if (told === null) {
    const row = `a row for ${catalogEntry(method).name}`;
    if (session.ending.kind !== "left") return findingAtEnd(session, row);
    return findingAt(session, { exchange: 1 }, `expected ${row}, but it printed none.`);
  }
  const { mean, deviation } = analysisOf(method);
  const margin = (STANDARD_ERRORS * (deviation ?? 0)) / Math.sqrt(trials);
  const error = errorIn(session, method);
  const mostCut = areAllCut(session) ? 1 : 0;
  const isRight = error <= margin && error >= -margin - mostCut;
  if (isRight) return null;
  const cause =
    Math.abs(error + 1) <= margin ? " That is 1 too low: count the final guess too." : "";
  const words = `expected a mean within ${margin.toFixed(2)} of ${formatMean(mean)}, but it printed "${told.line}".${cause}`;
  return findingAt(session, { exchange: 1, line: told.at }, words);
}

/** A race that only just fits these trials might not fit others. */
const WITH_TURNS_TO_SPARE = 0.9;

/** Whether it ends, but with few turns to spare or none. */
export function isSlow(program: ConsoleProgram): boolean {
  const isStopped = (slowness: number): boolean =>
    run(program, EVERY_SECRET, slowness).ending.kind === "stopped";
  return isStopped(WITH_TURNS_TO_SPARE) && !isStopped(SLOWNESS);
}

export function checkMeans(
  program: ConsoleProgram,
  slowness: number,
): Record<Method, Finding | null> {
  const [trials, manyTrials] = [TRIALS / slowness, MANY_TRIALS / slowness];
  const session = run(program, trials, slowness);
  const bruteForce = checkMean(session, "brute-force", trials);
  const isInDoubt = bruteForce === null && Math.abs(errorIn(session, "brute-force")) > SURELY_RIGHT;
  return {
    "brute-force": isInDoubt
      ? checkMean(run(program, manyTrials, slowness), "brute-force", manyTrials)
      : bruteForce,
    random: checkMean(session, "random", trials),
    binary: checkMean(session, "binary", trials),
    "by-ten": checkMean(session, "by-ten", trials),
  };
}

function tryAlone(program: ConsoleProgram, name: string): Finding | null {
  return firstFinding(numbersIn(defaultRange), (secret) => {
    const called = call(program, name, [secret]);
    if ("message" in called) return called;
    return typeof called.value === "number" ? null : unexpected(called, "a number of guesses");
  });
}

interface Spoilers {
  readonly findings: Partial<Record<Method, Finding>>;
  readonly standIns: Record<string, StandIn>;
}

/** The functions that keep the table from being printed, if it is not. */
export function findSpoilers(program: ConsoleProgram): Spoilers {
  const spoilers: Spoilers = { findings: {}, standIns: {} };
  const { kind } = run(program, EVERY_SECRET).ending;
  if (kind !== "raised" && kind !== "stopped") return spoilers;
  for (const method of methods) {
    const name = program
      .functionNames()
      .find((each) => names[method].test(each) && program.functionLike(each)?.needs === 1);
    const finding = name === undefined ? null : tryAlone(program, name);
    if (name === undefined || finding === null) continue;
    spoilers.findings[method] = finding;
    // Its own check is lost already, so any count will do.
    spoilers.standIns[name] = (_, secret = 1) => secret;
  }
  return spoilers;
}
