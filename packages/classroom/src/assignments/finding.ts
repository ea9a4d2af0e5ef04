import { written } from "@halve/core/check";
import { describeMistake } from "@halve/judge";
import type { ConsoleProgram, Session } from "@halve/judge/python";
import type { AssignmentId, assignments, Transcript, TranscriptLine } from "../marks.ts";

/** Why a check failed. */
export interface Finding {
  readonly message: string;
  readonly transcript: Transcript | null;
  /** Its run ended with an error. */
  readonly isCrash?: boolean;
}

/** By the key of each check. Null is a pass. */
export type CheckFindings<Key extends string = string> = Readonly<Record<Key, Finding | null>>;

/** Tries each of an assignment's checks. */
export type Marker<Id extends AssignmentId> = (program: ConsoleProgram) => {
  readonly findings: CheckFindings<string & keyof (typeof assignments)[Id]["checks"]>;
  /** Why a person should look at it. */
  readonly flag: string | null;
};

/** For a program to which the same state of `random` gave different secrets. */
export const UNFIXED =
  "Its secrets could not be fixed, so some checks saw only what plain play happened to show. Please look at it.";

const COLOUR = /\p{Cc}\[[\d;]*[a-z]/giu;
/** Text that is copied from a page may bring no-break spaces. */
const ANY_SPACE = /\p{Zs}/gu;
const LONGEST_LINE = 200;
const MOST_LINES_BEFORE = 60;
const MOST_LINES_AFTER = 5;

/** What was printed, as it looks, line by line. The last is a prompt, or else empty. */
export function linesIn(printed: string): string[] {
  return printed
    .replace(COLOUR, "")
    .replace(ANY_SPACE, " ")
    .split(/\r?\n/)
    .map((line) => line.slice(0, LONGEST_LINE));
}

/** A place in a session: an exchange, and one of its lines. Without a line, it is the exchange's end. */
export interface Place {
  readonly exchange: number;
  readonly line?: number | undefined;
}

export function transcriptOf({ exchanges }: Session, { exchange, line }: Place): Transcript {
  const groups = exchanges.map(({ printed, typed }) => {
    const texts = linesIn(printed);
    const lines = texts.map(
      (text, at): TranscriptLine => ({ text, typed: at === texts.length - 1 ? typed : null }),
    );
    return typed === null && texts.at(-1) === "" ? lines.slice(0, -1) : lines;
  });
  const own = groups[exchange] ?? [];
  const last = exchanges[exchange]?.typed === null ? own.length : own.length - 1;
  const wrongAt = groups.slice(0, exchange).flat().length + (line ?? Math.max(0, last));
  const first = Math.max(0, wrongAt - MOST_LINES_BEFORE);
  return {
    lines: groups.flat().slice(first, wrongAt + 1 + MOST_LINES_AFTER),
    wrongAt: wrongAt - first,
  };
}

/** Such as: After "m" was typed. */
function occasionOf({ exchanges }: Session, exchange: number): string {
  const typed = exchanges[exchange - 1]?.typed;
  if (typeof typed !== "string") return "At the start";
  return typed === "" ? "After an empty line" : `After "${typed}" was typed`;
}

export function describeEnd({ ending }: Session): string {
  if (ending.kind === "raised")
    return `it stopped with an error. ${describeMistake(ending.mistake)}`;
  if (ending.kind === "stopped") return "it looped or printed without end.";
  return ending.kind === "exited" ? "it ended." : "it asked for something else.";
}

/** For a fault that no one run shows. */
export function plainFinding(message: string): Finding {
  return { message, transcript: null };
}

export function findingAt(session: Session, place: Place, words: string): Finding {
  return {
    message: `${occasionOf(session, place.exchange)}, ${words}`,
    transcript: transcriptOf(session, place),
    isCrash: session.ending.kind === "raised",
  };
}

/** For a program that did not go on to do as `expected`. */
export function findingAtEnd(session: Session, expected: string): Finding {
  const exchange = session.exchanges.length - 1;
  return findingAt(session, { exchange }, `expected ${expected}, but ${describeEnd(session)}`);
}

export function withRemark(finding: Finding | null, remark: string): Finding | null {
  return finding && { ...finding, message: `${finding.message} ${remark}` };
}

/** Tries each in turn, and gives the first that is found. */
export function firstFinding<Item>(
  items: Iterable<Item>,
  find: (item: Item) => Finding | null,
): Finding | null {
  for (const item of items) {
    const finding = find(item);
    if (finding) return finding;
  }
  return null;
}

interface Called {
  readonly call: string;
  readonly value: unknown;
}

/** Calls one of the functions that the last play defined. */
export function call(
  program: ConsoleProgram,
  name: string,
  numbers: readonly number[],
): Called | Finding {
  const text = `${name}(${numbers.join(", ")})`;
  const result = program.call(name, numbers);
  return "message" in result
    ? plainFinding(`${text} failed. ${describeMistake(result)}`)
    : { call: text, value: result.value };
}

export function unexpected({ call, value }: Called, expected: string): Finding {
  return plainFinding(`Expected ${call} to return ${expected}, but it returned ${written(value)}.`);
}
