import {
  countOf,
  describeGuesserReport,
  formatCount,
  type GuesserReport,
  type Line,
} from "@halve/core";
import {
  cutOffNotes,
  guesserReport,
  quoted,
  sampledFindings,
  triedUntilFailure,
} from "@halve/core/check";
import { line } from "@halve/core/games";
import type { Rules } from "./match.ts";
import type { Outcome, Played, ProgramFailure } from "./outcome.ts";
import { endsCheck, MOST_SECRETS, planProgramCheck } from "./plan.ts";
import { answerWords } from "./referee.ts";

export interface ProgramReport extends GuesserReport {
  readonly failure: ProgramFailure | null;
  /** The adversary's game is not among them. One that went wrong after "correct" was found. */
  readonly secrets: { readonly tried: number; readonly found: number };
}

const VARIES =
  "After the same answers it made different guesses, so its games are a sample, " +
  "and another run may be slower or go wrong.";

/** Whether two games that had had the same answers went on with different guesses. */
function varies(games: readonly Played[]): boolean {
  const guessAfter = new Map<string, number>();
  for (const { opening } of games) {
    let answers = "";
    for (const { guess, verdict } of opening) {
      if ((guessAfter.get(answers) ?? guess) !== guess) return true;
      guessAfter.set(answers, guess);
      answers += verdict;
    }
  }
  return false;
}

function spellingNotes(games: readonly Played[]): string[] {
  const odd = games.find(({ oddGuess }) => oddGuess !== null)?.oddGuess;
  if (!odd) return [];
  return [`It printed the guess ${quoted(odd)}, which Kattis would refuse. Print digits only.`];
}

function reportFigures(rules: Rules, games: readonly Played[]): GuesserReport {
  const plan = planProgramCheck(rules);
  const lengths: Record<number, number> = {};
  for (const { guesses } of games) lengths[guesses] = (lengths[guesses] ?? 0) + 1;
  const cutOff = games.filter(({ kind }) => kind === "cut-off").length;
  const findings = sampledFindings(lengths, cutOff);
  const doubts = varies(games) ? [VARIES] : [];
  const isExact = plan.isComplete && doubts.length === 0;
  const notes = [plan.coverage, ...cutOffNotes(cutOff), ...doubts, ...spellingNotes(games)];
  return guesserReport(rules.range, isExact ? { ...findings, sample: null } : findings, notes);
}

function wasFound(outcome: Outcome): boolean {
  return outcome.kind === "failed" ? outcome.isFound : outcome.kind === "solved";
}

function coverageOfFailure(rules: Rules, games: number): string {
  if (rules.sample === undefined) return triedUntilFailure(rules.range, games, MOST_SECRETS);
  const { coverage, secrets, isComplete } = planProgramCheck(rules);
  if (games === secrets.length) return coverage;
  if (isComplete) return triedUntilFailure(rules.range, games, MOST_SECRETS);
  return `${coverage} A program that keeps it waiting ends the check early.`;
}

/** The verdict, from the adversary's game if there was one, and from those on rising secrets. */
export function programReport(
  rules: Rules,
  adversary: Outcome | null,
  bySecret: readonly Outcome[],
): ProgramReport {
  // Games on larger secrets may have ended before a failure stopped them, but that is chance.
  const last = bySecret.findIndex((outcome) => endsCheck(rules, outcome));
  const tried = last < 0 ? bySecret : bySecret.slice(0, last + 1);
  const secrets = { tried: tried.length, found: tried.filter(wasFound).length };
  const outcomes = adversary ? [...tried, adversary] : tried;
  const failure = outcomes.find((outcome) => outcome.kind === "failed")?.failure;
  if (failure === undefined) {
    const games = outcomes.filter((outcome) => "guesses" in outcome);
    return { ...reportFigures(rules, games), failure: null, secrets };
  }
  const notes = [coverageOfFailure(rules, outcomes.length)];
  return { ...guesserReport(rules.range, failure, notes), failure, secrets };
}

export function describeProgramReport(report: ProgramReport): Line[] {
  const { tried, found } = report.secrets;
  const count = `It found ${formatCount(found)} of the ${countOf(tried, "secret")} tried.`;
  // Core's lines have the notes only where nothing failed.
  const coverage = [...(report.failure ? report.notes : []), ...(tried > 0 ? [count] : [])];
  const lines = [
    ...describeGuesserReport(report, answerWords),
    ...coverage.map((text) => line(text)),
  ];
  if (!report.failure?.stderr) return lines;
  return [...lines, line(`Its stderr ended with:\n${report.failure.stderr.replace(/^/gm, "  ")}`)];
}
