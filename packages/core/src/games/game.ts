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

/** What a host gives a game: a typed line, or a simulation's result (null if it was stopped). */
export type Move = string | { readonly histograms: readonly Histogram[] | null };

/** A game so far. */
export interface Replay<State, Event> {
  readonly turn: Turn<State, Event>;
  /** Every event since the start. */
  readonly events: readonly Event[];
  /** What a terminal would show, up to but without the open prompt. */
  readonly transcript: readonly Line[];
}

/** Plays moves from the start. A move that the game is not asking for is passed over. */
export function replay<Setup, State, Event>(
  game: Game<Setup, State, Event>,
  setup: Setup,
  moves: readonly Move[],
): Replay<State, Event> {
  const events: Event[] = [];
  const transcript: Line[] = [];
  const record = (next: Turn<State, Event>): Turn<State, Event> => {
    events.push(...next.events);
    // A long game's review has too many lines to spread into one call of `push`.
    for (const each of next.events.flatMap((event) => game.describe(event))) transcript.push(each);
    return next;
  };

  let turn = record(game.start(setup));
  for (const move of moves) {
    if (typeof move === "string" && turn.ask.kind === "line") {
      transcript.push(line(turn.ask.prompt + move));
      turn = record(game.answer(turn.state, move));
    } else if (typeof move !== "string" && turn.ask.kind === "simulation" && game.resume) {
      turn = record(game.resume(turn.state, move.histograms));
    }
  }
  return { turn, events, transcript };
}
