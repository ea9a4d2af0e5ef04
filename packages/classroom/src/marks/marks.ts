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

export function unmarked(checks: readonly Check[], reason: string): Marks {
  const results = checks.map(({ name }) => ({
    name,
    passed: false,
    message: reason,
    transcript: null,
  }));
  return { checks: results, reason, flag: null };
}
