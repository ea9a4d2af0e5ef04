import { contains, type Range } from "@halve/core";
import { useState } from "preact/hooks";

interface Target {
  readonly value: number;
  /** A finger has no keyboard at hand, and wants none over the game. */
  readonly isByTouch: boolean;
}

/** A number that has been pointed at but not yet guessed. A number line sets it, and a form sends it. */
export interface Aim {
  /** The numbers that are worth a guess, or null while none is asked for. */
  readonly within: Range | null;
  readonly target: Target | null;
  set(target: Target | null): void;
}

export function useAim(within: Range | null): Aim {
  const [target, set] = useState<Target | null>(null);
  const isOpen = within !== null && target !== null && contains(within, target.value);
  return { within, target: isOpen ? target : null, set };
}
