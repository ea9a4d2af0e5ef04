import { contains, formatCount, type Range, takeStep } from "@halve/core";
import {
  boundsIn,
  type Case,
  hasPlace,
  type Moment,
  partsOf,
  type Row,
  type Variables,
  writeVariables,
} from "@halve/core/check";
import type { Language } from "../language.ts";
import type { ReplayStep } from "./replay.ts";
import { drawnRow, nameOfItem, shortened, writeAt } from "./row.ts";

type Told = Pick<ReplayStep, "sentence" | "tone">;

function comparison({ row, values }: Case, index: number): string {
  const [item, target] = [Number(row.at(index)), Number(values.at(-1))];
  if (item === target) return "equal to the target";
  return item < target ? "too low" : "too high";
}

/** A rising function says which way to go, whatever the code makes of it. An item alone does not. */
function toneOf(value: number | boolean, { kind }: Row): Told["tone"] {
  if (kind === "array") return "plain";
  return Number(value) > 0 ? "high" : "low";
}

function describeLook(on: Case, { look, line }: Moment, language: Language): Told {
  if (look === null) {
    return { tone: "plain", sentence: `It is at line ${line}, and looks at nothing.` };
  }
  const { row, verdictAt } = on;
  const place =
    row.kind === "array"
      ? nameOfItem(on, look)
      : `${row.kind === "test" ? "test" : "f"}(${shortened(look)})`;
  if (!hasPlace(row, look)) {
    const problem = row.kind === "array" ? "does not exist" : "is not a number in the range";
    return { tone: "problem", sentence: `${place} ${problem}.` };
  }
  const tone = verdictAt?.(look) ?? toneOf(row.at(look), row);
  const value = writeAt(row, look, language);
  if (row.kind !== "array") return { tone, sentence: `${place} is ${value}.` };
  return {
    tone,
    sentence: `${place} holds ${value}${verdictAt ? `: ${comparison(on, look)}` : ""}.`,
  };
}

/** Among several arrays, there is no telling which one the code's bounds are in. */
export function stateOf(
  on: Case,
  variables: Variables,
): Pick<ReplayStep, "variables" | "pointers"> {
  const bounds = partsOf(on).length > 0 ? null : boundsIn(variables);
  const pointers = (bounds ?? []).map(({ name, value }) => ({ name, index: value }));
  const short = Object.entries(variables).map(([name, value]) => [name, shortened(value)]);
  return { variables: writeVariables(Object.fromEntries(short)), pointers };
}

function betweenBounds(
  on: Case,
  { pointers: [lower, upper] }: Pick<ReplayStep, "pointers">,
): Range {
  return lower && upper ? { min: lower.index, max: upper.index } : drawnRow(on).range;
}

/** What is left is what the looks have not ruled out or, where no look can say, the code's own bounds. */
export function stepsOfLooks(
  on: Case,
  moments: readonly Moment[],
  language: Language,
): ReplayStep[] {
  const { row, verdictAt } = on;
  let left = row.range;
  return moments.map((moment) => {
    const { look, variables, printed } = moment;
    const state = stateOf(on, variables);
    if (!verdictAt || row.kind === "curve") left = betweenBounds(on, state);
    else if (look !== null && contains(row.range, look)) {
      left = takeStep(left, look, verdictAt(look)).after;
    }
    const drawn = look !== null && Number.isFinite(look) ? look : null;
    return { look: drawn, ...describeLook(on, moment, language), ...state, left, printed };
  });
}

function describeBounds({ min, max }: Range, answer: number): Told {
  // Many right searches step one bound past the answer, and come back to it.
  if (answer < min - 1 || answer > max + 1) {
    return { tone: "problem", sentence: `The answer, ${answer}, is no longer between its bounds.` };
  }
  const closed = max < min ? "have crossed" : "have met";
  const gap = max > min ? `are ${formatCount(max - min)} apart` : closed;
  return { tone: "plain", sentence: `Its bounds ${gap}.` };
}

/** Nothing shows which answer the code is trying, so a search on the answer steps as its bounds move. */
export function stepsOfBounds(on: Case, moments: readonly Moment[]): ReplayStep[] {
  return moments.map(({ variables, printed }) => {
    const state = stateOf(on, variables);
    const left = betweenBounds(on, state);
    return { look: null, ...describeBounds(left, on.expected.min), ...state, left, printed };
  });
}
