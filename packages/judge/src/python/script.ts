import { createRng, type Rng } from "@halve/core";
import { type Observer, observerOf, type Variables } from "@halve/core/check";
import type { Mistake } from "../runtime.ts";
import type { Typist, Visit } from "./bridge.ts";
import { decode, encode, type Unusual } from "./bridge.ts";
import type { Interpreter } from "./interpreter.ts";
import { PythonError } from "./mistakes.ts";

/** What can be called by a name in the code. */
export interface Signature {
  /** False if it was imported. */
  readonly isOwn: boolean;
  /** The fewest and the most arguments. */
  readonly needs: number;
  readonly takes: number;
}

export interface PlayOptions {
  /** Fixes the state of `random`. */
  readonly seed: number;
  /** The most turns of loops and calls of functions. */
  readonly turns: number;
}

/** Its `rng` starts afresh with each play, as Python's does. */
export type StandIn = (rng: Rng, ...numbers: number[]) => number;

/** Ways to play a program past a slip that is already known. */
export interface Mends {
  /** Called in place of the program's own functions of these names. */
  readonly standIns: Readonly<Record<string, StandIn>>;
  /** A `print` that raises an error prints nothing, and the program goes on. */
  readonly skipsFailedPrints: boolean;
}

/** How a whole program ended, and what it printed after it last read a line. */
interface PlayResult {
  readonly printed: string;
  readonly code: number | null;
  readonly raised: Mistake | null;
}

export type TextsByName = Readonly<Record<string, string>>;

export const SILENT = observerOf(() => {});

/** Reads one of the harness's answers, and throws the error that it holds. */
function read<Answer>(json: string): Answer {
  const answer: Answer & { readonly error?: Mistake } = JSON.parse(json);
  if (answer.error) throw new PythonError(answer.error);
  return answer;
}

/** A learner's source in an interpreter. Each method throws what the code raises. */
export class Script {
  /** Where the code last called `bisect`, if it did. */
  bisect: Pick<Mistake, "line"> | null = null;
  private generation = 0;
  private readonly python: Interpreter;
  private readonly source: string;
  private readonly seed: number;

  constructor(python: Interpreter, source: string, seed: number) {
    this.python = python;
    this.source = source.replace(/^\uFEFF/, "");
    this.seed = seed;
  }

  /** False once the interpreter has been given other code. */
  get isLoaded(): boolean {
    return this.generation === this.python.generation();
  }

  /** Runs it from top to bottom, as `python` would. */
  run(observer: Observer): void {
    this.generation = this.python.reset();
    read(this.visit(observer, () => this.python.harness.run(this.source, this.seed)));
  }

  /** Runs it for the functions that it defines. */
  load(observer: Observer, reportsTurns: boolean): void {
    this.generation = this.python.reset();
    read(
      this.visit(observer, () => this.python.harness.load(this.source, this.seed, reportsTurns)),
    );
  }

  functions(): ReadonlyMap<string, Signature> {
    const answer = read<{ functions: Record<string, Signature> }>(this.python.harness.functions());
    return new Map(Object.entries(answer.functions));
  }

  call(name: string, values: readonly unknown[], observer: Observer): unknown {
    const handles: unknown[] = [];
    const encoded = values.map((value) => encode(value, handles));
    const call = (): number | string => this.python.harness.call(name, ...encoded);
    const result = this.visit(observer, call, { values, handles });
    return typeof result === "number" ? result : decode(read<Unusual>(result));
  }

  /** Gets it ready to be played as a whole program, any number of times. */
  openConsole(neighbours: TextsByName, environment: TextsByName): void {
    this.generation = this.python.reset();
    const { open_console } = this.python.harness;
    read(open_console(this.source, JSON.stringify(neighbours), JSON.stringify(environment)));
  }

  play(
    { seed, turns, standIns, skipsFailedPrints }: PlayOptions & Mends,
    type: Typist,
    onProgress: () => void,
  ): PlayResult {
    const rng = createRng(seed);
    const handles = Object.values(standIns).map((standIn) => standIn.bind(null, rng));
    const replaced = Object.keys(standIns).join(" ");
    const play = (): string => this.python.harness.play(seed, turns, replaced, skipsFailedPrints);
    return read(this.visit(observerOf(onProgress), play, { type, handles }));
  }

  callInConsole(name: string, numbers: readonly number[], turns: number): unknown {
    const result = this.python.harness.call_in_console(name, turns, ...numbers);
    return typeof result === "number" ? result : decode(read<Unusual>(result));
  }

  /** Its global variables that hold whole numbers. */
  numbers(): Readonly<Record<string, number>> {
    return read<{ numbers: Record<string, number> }>(this.python.harness.numbers()).numbers;
  }

  private visit<Result>(
    observer: Observer,
    work: () => Result,
    { values = [], handles = [], type }: Partial<Visit> = {},
  ): Result {
    const { variables, onBisect } = this;
    return this.python.bridge.visit({ observer, variables, values, handles, onBisect, type }, work);
  }

  private readonly variables = (): Variables => JSON.parse(this.python.harness.variables());

  private readonly onBisect = (line: number | null): void => {
    this.bisect = { line };
  };
}
