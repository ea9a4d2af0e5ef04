import type { Line } from "@halve/core";
import type { SearchVerdict } from "@halve/core/check";
import { line } from "@halve/core/games";
import type { Replay } from "./replay/replay.ts";
import { describeMistake, type Mistake } from "./runtime.ts";

export interface ReportedFailure {
  /** The call, as text. It is empty if the code failed before any call. */
  readonly input: string;
  readonly message: string;
  /** Null without evidence. */
  readonly cause: string | null;
  readonly line: number | null;
}

/** The verdict on an exercise, as plain data that can leave a sandbox. Only "right" is a pass. */
export interface Report {
  readonly verdict: SearchVerdict;
  readonly headline: Line;
  readonly details: readonly string[];
  /** Null unless the verdict is "wrong". */
  readonly failure: ReportedFailure | null;
  readonly warnings: readonly string[];
  /** Of the failing input, or else of an example. Null if the code cannot be called. */
  readonly replay: Replay | null;
}

/** The report on code that could not be loaded, or that its host had to stop on some `input`. */
export function brokenReport(mistake: Mistake, input: string = ""): Report {
  const headline = input === "" ? "Wrong. It does not run yet." : `Wrong. It failed on ${input}.`;
  return {
    verdict: "wrong",
    headline: line(headline, "problem"),
    details: [],
    failure: {
      input,
      message: describeMistake(mistake),
      cause: mistake.advice ?? null,
      line: mistake.line,
    },
    warnings: [],
    replay: null,
  };
}

/** All of a report but its replay. The verdict comes first. */
export function describeReport({ headline, details, failure, warnings }: Report): Line[] {
  const sentences = [
    failure?.message,
    failure?.cause,
    ...details,
    ...warnings.map((warning) => `Warning: ${warning}`),
  ];
  return [headline, ...sentences.flatMap((text) => (text ? [line(text)] : []))];
}

// The judge's sentences are written once, and say "array". In Python that is a list.

/** An error's message, or a quoted string, is the learner's own text. */
const LEARNERS_TEXT = /(raised an error.*|(?:Error|Exception): .*|\B'.*?'|".*?")/s;

function sayingList(sentence: string): string {
  const reword = (text: string): string =>
    text.replace(/\b(a)n array\b/gi, "$1 list").replace(/\barray(s?)\b/g, "list$1");
  // What the pattern matches falls in the odd places.
  const pieces = sentence.split(LEARNERS_TEXT);
  return pieces.map((piece, place) => (place % 2 === 0 ? reword(piece) : piece)).join("");
}

export function replaySayingList(replay: Replay): Replay {
  return { ...replay, ending: { ...replay.ending, sentence: sayingList(replay.ending.sentence) } };
}

export function reportSayingList(report: Report): Report {
  const { headline, details, failure, warnings, replay } = report;
  return {
    ...report,
    headline: { ...headline, text: sayingList(headline.text) },
    details: details.map(sayingList),
    failure: failure && {
      ...failure,
      message: sayingList(failure.message),
      cause: failure.cause && sayingList(failure.cause),
    },
    warnings: warnings.map(sayingList),
    replay: replay && replaySayingList(replay),
  };
}
