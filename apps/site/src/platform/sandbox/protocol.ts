// All that crosses the wall of the sandbox: one request goes in, and messages come out.

import type { Marks } from "@halve/classroom/marks";
import type { ComparisonSettings, Range } from "@halve/core";
import type { Result } from "@halve/core/result";
import type { Mistake, Replay, Report } from "@halve/judge";
import type { Sources } from "@halve/judge/python";
import type { Experiment } from "../workers/experiment.ts";
import type { Output } from "./output.ts";
import type { PyodideSource } from "./python/files.ts";

/** The script that serves requests in one language. Python's needs Pyodide too. */
export interface Runner {
  readonly script: string;
  readonly source?: PyodideSource;
}

export interface CellCode {
  readonly name: string;
  readonly code: string;
}

/** A cell, and the `earlier` ones that run first in silence, for what they define. */
export interface Cells {
  readonly earlier: readonly CellCode[];
  readonly cell: CellCode;
}

export interface ExerciseCells extends Cells {
  /** Its id in the course. */
  readonly exercise: string;
}

/** A strategy that a cell defines all by itself. */
export interface WrittenStrategy {
  readonly id: string;
  readonly name: string;
  readonly cell: CellCode;
  readonly functionName: string;
}

export interface Requests {
  readonly cell: Cells;
  /** Naming thousands of inputs is slow, so it is asked for only to find where code hangs. */
  readonly mark: ExerciseCells & { readonly namesInputs: boolean };
  readonly replay: ExerciseCells & { readonly texts: readonly string[] };
  /** A student's file, for an assignment or an exercise. Its cell's name gives its language. */
  readonly work: Cells & { readonly id: string } & Pick<Sources, "neighbours">;
  readonly games: WrittenStrategy & { readonly range: Range; readonly seed: number };
  readonly experiment: WrittenStrategy & { readonly settings: ComparisonSettings };
}

/** The guesses of one game for each secret, lowest secret first. */
export type Games = readonly (readonly number[])[];

export interface OwnExperiment extends Experiment {
  /** Of the function that was found. Null if that is the default export. */
  readonly functionName: string | null;
}

export interface Results {
  readonly cell: null;
  readonly mark: Report;
  readonly replay: Result<Replay>;
  readonly work: Marks;
  readonly games: Games;
  readonly experiment: OwnExperiment;
}

export type Kind = keyof Requests;

export interface Request<Asked extends Kind = Kind> {
  readonly kind: Asked;
  readonly details: Requests[Asked];
}

/** A sign of life. The time limit starts with the first, and starts again with each. */
export interface Work {
  /** What is running, in words that can be shown if it never finishes. */
  readonly task: string;
  readonly input?: string | undefined;
  readonly fraction?: number;
}

export const THIS_CELL = "This cell";
export const YOUR_FUNCTION = "Your function";

/** The message of a failure is whole. Its line is there to be marked. */
export type Ending<Result> = (
  | { readonly kind: "done"; readonly result: Result }
  | ({ readonly kind: "failed" } & Mistake)
) & {
  /** The runner has crashed, or is still running the code, and must be replaced. */
  readonly isSpent?: boolean;
};

export const CANNOT_RUN: Ending<never> = {
  kind: "failed",
  line: null,
  message: "This browser could not run the code.",
  isSpent: true,
};

export type Message =
  | { readonly kind: "working"; readonly work: Work }
  | { readonly kind: "output"; readonly output: Output }
  | Ending<unknown>;
