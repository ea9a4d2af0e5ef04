// What marking one student's work gives. It is plain data, since it has to leave a sandbox.

/** Something that work is marked on. */
export interface Check {
  readonly name: string;
  /** What it is worth, unless the teacher says otherwise. */
  readonly points: number;
}

/** A line that the program printed, and what was typed after it if it was a prompt. */
export interface TranscriptLine {
  readonly text: string;
  readonly typed: string | null;
}

export interface Transcript {
  readonly lines: readonly TranscriptLine[];
  /** The index of the first wrong line. It is the length if the fault is that nothing more came. */
  readonly wrongAt: number;
}

export interface CheckResult {
  readonly name: string;
  readonly passed: boolean;
  /** Why it failed: what was typed, the line expected and the line printed. Empty for a pass. */
  readonly message: string;
  /** Of the run that failed it, if a run did. */
  readonly transcript: Transcript | null;
}

export interface Marks {
  /** One for each check, in order. */
  readonly checks: readonly CheckResult[];
  /** Why the work could not be run at all. Every check has then failed. */
  readonly reason: string | null;
  /** Why a person should look at it, though it was marked. */
  readonly flag: string | null;
}

/** A check passes if nothing was found against it. */
export function resultOf(
  { name }: Check,
  finding: Pick<CheckResult, "message" | "transcript"> | null,
): CheckResult {
  const { message = "", transcript = null } = finding ?? {};
  return { name, passed: finding === null, message, transcript };
}

/** The marks of work on an assignment or an exercise that could not be run. */
export function unmarked(id: string, reason: string): Marks {
  const results = checksOf(id).map((check) =>
    resultOf(check, { message: reason, transcript: null }),
  );
  return { checks: results, reason, flag: null };
}

interface Assignment {
  readonly title: string;
  readonly checks: Readonly<Record<string, Check>>;
}

const check = (name: string, points: number = 1): Check => ({ name, points });

/** Each assignment's checks. The code that tries them is in ./assignments, under the same keys. */
export const assignments = {
  letters: {
    title: "Guess the letter",
    checks: {
      hints: check("Says too low, too high or correct", 3),
      capitals: check("Accepts capitals"),
      invalid: check("Refuses invalid input"),
      count: check("Counts the guesses", 2),
      levels: check("Gives the level", 2),
      worst: check("Finds the worst guess", 2),
      again: check("Offers another round", 2),
      newSecret: check("Has a new secret each round"),
      summary: check("Sums up the rounds", 3),
      variety: check("Can hide any letter"),
      wording: check("Uses the exact wording", 2),
    },
  },
  points: {
    title: "Guess for points",
    checks: {
      generate: check("generate_guess draws from the range", 2),
      fallback: check("generate_guess falls back to 1 to 100", 2),
      score: check("check_guess scores a guess", 3),
      update: check("update_points adds to the total", 2),
      round: check("Plays a round", 2),
      totals: check("Keeps the total over rounds", 3),
      notice: check("Says when a range is too small"),
      badRange: check("Asks again after a bad range"),
      badGuess: check("Asks again after a bad guess", 2),
      wording: check("Uses the exact wording", 2),
    },
  },
  trials: {
    title: "Race four strategies",
    checks: {
      "brute-force": check("Brute Force has the right mean", 3),
      random: check("Random has the right mean", 3),
      binary: check("Binary has the right mean", 3),
      "by-ten": check("By Ten has the right mean", 3),
      positive: check("Refuses 0 and -1", 2),
      whole: check("Refuses what is no whole number", 2),
      again: check("Runs again, with new secrets", 2),
      wording: check("Uses the exact wording", 2),
    },
  },
  guesser: {
    title: "Write a guesser",
    checks: {
      protocol: check("Keeps to the protocol", 2),
      half: check("Finds half of the secrets", 2),
      inner: check("Finds every secret from 2 to 999", 2),
      lowest: check("Finds 1"),
      highest: check("Finds 1000"),
      par: check("Keeps within par", 2),
    },
  },
} as const satisfies Record<string, Assignment>;

export type AssignmentId = keyof typeof assignments;

export const assignmentIds = Object.keys(assignments) as readonly AssignmentId[];

export function isAssignment(id: string): id is AssignmentId {
  return Object.hasOwn(assignments, id);
}

/** Every exercise is marked on these. */
export const exerciseChecks = {
  runs: check("Runs", 1),
  answers: check("Gives the right answers", 5),
  halves: check("Halves, with no scan or copy", 4),
} as const;

/** For an assignment, or for any exercise. */
export function checksOf(id: string): readonly Check[] {
  return Object.values(isAssignment(id) ? assignments[id].checks : exerciseChecks);
}
