import { nameLike } from "../find-function.ts";
import type { Mistake } from "../runtime.ts";
import type { Interpreter } from "./interpreter.ts";
import { explain, explainLoading } from "./mistakes.ts";
import { Script, type Signature, type TextsByName } from "./script.ts";

/** All that a program printed before it read a line, or before it ended. */
export interface Exchange {
  readonly printed: string;
  readonly isFlushed: boolean;
  /** Null for the last. */
  readonly typed: string | null;
}

export type SessionEnding =
  | { readonly kind: "exited"; readonly code: number }
  | { readonly kind: "raised"; readonly mistake: Mistake }
  /** It was waiting for a line when the player left, or it ran out of turns or flooded. */
  | { readonly kind: "left" | "stopped" };

export interface Session {
  readonly exchanges: readonly Exchange[];
  readonly ending: SessionEnding;
}

export interface Sources {
  readonly source: string;
  /** The other files that it may import, by their modules' names. */
  readonly neighbours?: TextsByName | undefined;
}

export interface PlayOptions {
  /** Fixes the state of `random`. */
  readonly seed: number;
  /** The most turns of loops and calls of functions. */
  readonly turns: number;
}

/** Answers what was printed with a line to type, or leaves with null. */
export type Player = (printed: string) => string | null;

const TURNS_A_CALL = 10_000;

/** A Python program that talks through `print` and `input`, to be played many times. */
export class ConsoleProgram {
  private readonly script: Script;
  private readonly onPlay: () => void;

  private constructor(script: Script, onPlay: () => void) {
    this.script = script;
    this.onPlay = onPlay;
  }

  /** It lasts until the interpreter is given other code. `onPlay` is a sign of life. */
  static open(
    python: Interpreter,
    { source, neighbours = {} }: Sources,
    environment: TextsByName,
    onPlay: () => void,
  ): ConsoleProgram | Mistake {
    const script = new Script(python, source, 0);
    try {
      script.openConsole(neighbours, environment);
      return new ConsoleProgram(script, onPlay);
    } catch (thrown) {
      return explainLoading(thrown, source);
    }
  }

  /** Runs it from its first line, with new variables. */
  play({ seed, turns }: PlayOptions, player: Player): Session {
    this.onPlay();
    const exchanges: Exchange[] = [];
    let hasLeft = false;
    const type = (printed: string, isFlushed: boolean): string | null => {
      const typed = hasLeft ? null : player(printed);
      if (!hasLeft) exchanges.push({ printed, isFlushed, typed });
      hasLeft = typed === null;
      return typed;
    };
    const { printed, code, raised } = this.script.play(seed, turns, type, this.onPlay);
    if (hasLeft) return { exchanges, ending: { kind: "left" } };
    exchanges.push({ printed, isFlushed: true, typed: null });
    if (raised) return { exchanges, ending: { kind: "raised", mistake: raised } };
    return { exchanges, ending: code === null ? { kind: "stopped" } : { kind: "exited", code } };
  }

  /** One that the last play defined, whatever its case and underscores. */
  functionLike(wanted: string): (Signature & { readonly name: string }) | null {
    const functions = this.script.functions();
    const name = nameLike([...functions.keys()], wanted);
    return name === undefined ? null : { name, ...(functions.get(name) as Signature) };
  }

  /** A global variable as it stands now, if it is a number. */
  numberLike(wanted: string): number | null {
    const numbers = this.script.numbers();
    return numbers[nameLike(Object.keys(numbers), wanted) ?? ""] ?? null;
  }

  call(name: string, numbers: readonly number[]): { readonly value: unknown } | Mistake {
    try {
      return { value: this.script.callInConsole(name, numbers, TURNS_A_CALL) };
    } catch (thrown) {
      const mistake = explain(thrown);
      return mistake.message === "Stop" ? { ...mistake, message: "It never returned." } : mistake;
    }
  }
}
