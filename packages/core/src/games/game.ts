import type { Histogram } from "../analysis/histogram.ts";
import type { Job } from "../analysis/job.ts";
import type { Verdict } from "../search/step.ts";

/** What a game wants from its host next. */
export type Ask =
  | { readonly kind: "line"; readonly prompt: string }
  | { readonly kind: "simulation"; readonly job: Job; readonly strategyIds: readonly string[] }
  /** `problem` is set when the setup turned out to be unplayable. */
  | { readonly kind: "end"; readonly problem?: string };

export interface Turn<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
  readonly ask: Ask;
}

/** Lets a host colour a line without reading it. */
export type Tone = Verdict | "heading" | "problem" | "plain";

export interface Line {
  readonly text: string;
  readonly tone: Tone;
}

/** A game is a pure state machine: the same setup and input always give the same turns. */
export interface Game<Setup, State, Event> {
  start(setup: Setup): Turn<State, Event>;
  answer(state: State, line: string): Turn<State, Event>;
  /** The input has ended: sums up the finished rounds, if there are any. */
  quit(state: State): Turn<State, Event>;
  /** Takes the result of a simulation that the game asked for, or null if it was stopped. */
  resume?(state: State, histograms: readonly Histogram[] | null): Turn<State, Event>;
  /** The game's wording for an event. */
  describe(event: Event): readonly Line[];
}

export function line(text: string, tone: Tone = "plain"): Line {
  return { text, tone };
}

/** Each phase asks for a line with its own prompt, until the game is over. */
export function askIn<Phase extends string>(
  phase: NoInfer<Phase> | "over",
  prompts: Readonly<Record<Phase, string>>,
): Ask {
  return phase === "over" ? { kind: "end" } : { kind: "line", prompt: prompts[phase] };
}
