import type { Strategy } from "@halve/core";
import type { Mistake, Runtime } from "@halve/judge";
import type { Interpreter } from "@halve/judge/python";
import type { Cells, OwnExperiment, WrittenStrategy } from "../protocol.ts";
import type { Display } from "./display.ts";

export interface LoadedStrategy extends Pick<OwnExperiment, "functionName"> {
  readonly strategy: Strategy;
}

export interface CellRuntime extends Runtime {
  /** Of the cells above. These are only worth showing if the cell then fails too. */
  earlierErrors(): readonly string[];
}

/** All that a runner needs of a language. */
export interface Engine {
  readonly python?: Interpreter;
  runCell(cells: Cells, display: Display): Mistake | null;
  /** For the judge. What the cell shows as it loads goes to the display. */
  runtime(cells: Cells, display: Display): CellRuntime;
  /** Throws if the code does. */
  loadStrategy(written: WrittenStrategy, seed: number): LoadedStrategy;
  /** What was thrown from a cell, in a whole sentence. */
  mistakeIn(thrown: unknown, cell: string): Mistake;
  /** False if it cannot serve another request. */
  isAlive(): boolean;
}
