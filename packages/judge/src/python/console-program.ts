import { accepted, type Result, refused } from "@halve/core/result";
import { nameLike } from "../loading.ts";
import type { Mistake } from "../runtime.ts";
import type { Interpreter } from "./interpreter.ts";
import { explain, explainLoading } from "./mistakes.ts";
import {
  type Mends,
  type PlayOptions,
  Script,
  type Signature,
  type TextsByName,
} from "./script.ts";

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

/** Ctrl-D. A player who types it hears no more, and the program reads only the end of its input. */
export const END_OF_INPUT = "\u0004";

/** Answers what was printed with a line to type, or leaves with null. */
type Player = (printed: string, isFlushed: boolean) => string | null;

const TURNS_A_CALL = 10_000;
const NO_MENDS: Mends = { standIns: {}, skipsFailedPrints: false };

/** "Press Enter to go on" asks nothing. "Type a guess and press Enter" does. */
function isPause(printed: string): boolean {
  const text = printed.trimEnd();
  const prompt = text.slice(text.lastIndexOf("\n") + 1);
  return (
    /(?<!(and|then) )\b(press|hit) (the )?\W?(enter|return|any key)/i.test(prompt) &&
    !/\bor\b/i.test(prompt)
  );
}

/** A Python program that talks through `print` and `input`, to be played many times. */
export class ConsoleProgram {
  private readonly script: Script;
  private readonly onPlay: () => void;
  private readonly mends: Mends;

  private constructor(script: Script, onPlay: () => void, mends: Mends = NO_MENDS) {
    this.mends = mends;
    this.script = script;
    this.onPlay = onPlay;
  }

  /** It lasts until the interpreter is given other code. `onPlay` is a sign of life. */
  static open(
    python: Interpreter,
    { source, neighbours = {} }: Sources,
    environment: TextsByName,
    onPlay: () => void,
  ): Result<ConsoleProgram, Mistake> {
    const script = new Script(python, source, 0);
    try {
      script.openConsole(neighbours, environment);
      return accepted(new ConsoleProgram(script, onPlay));
    } catch (thrown) {
      return refused(explainLoading(thrown, source));
    }
  }

  /** The same program, played with these as well. */
  mended(mends: Partial<Mends>): ConsoleProgram {
    return new ConsoleProgram(this.script, this.onPlay, { ...this.mends, ...mends });
  }

  /** Runs it from its first line, with new variables. The player hears of no pause. */
  play(options: PlayOptions, player: Player): Session {
    this.onPlay();
    const exchanges: Exchange[] = [];
    let hasLeft = false;
    let isInputClosed = false;
    /** Printed text that belongs to the next exchange. */
    let held = "";
    const type = (latest: string, isFlushed: boolean): string | null => {
      if (hasLeft) return null;
      const printed = held + latest;
      const waits = isPause(latest) && !held.includes(latest);
      held = waits ? `${printed}\n` : "";
      if (waits) return "";
      const typed = isInputClosed ? END_OF_INPUT : player(printed, isFlushed);
      if (typed === END_OF_INPUT) {
        isInputClosed = true;
        held = printed;
        return typed;
      }
      exchanges.push({ printed, isFlushed, typed });
      hasLeft = typed === null;
      return typed;
    };
    const { printed, code, raised } = this.script.play(
      { ...options, ...this.mends },
      type,
      this.onPlay,
    );
    if (hasLeft) return { exchanges, ending: { kind: "left" } };
    exchanges.push({ printed: held + printed, isFlushed: true, typed: null });
    if (raised) return { exchanges, ending: { kind: "raised", mistake: raised } };
    return { exchanges, ending: code === null ? { kind: "stopped" } : { kind: "exited", code } };
  }

  /** The names of the functions that the last play defined. */
  functionNames(): string[] {
    return [...this.script.functions()].flatMap(([name, { isOwn }]) => (isOwn ? name : []));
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
