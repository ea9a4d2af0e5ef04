import { contains } from "@halve/core";
import { accepted } from "@halve/core/result";
import {
  listOf,
  type Parameter,
  type Schema,
  seedParameter,
  wholeNumber,
} from "../../../platform/links/parameters.ts";
import { indicesOf } from "./moments.ts";
import { type Move, practiceSearch } from "./practice.ts";

interface Settings {
  readonly seed: number | null;
  /** Every move so far, slips too. */
  readonly moves: readonly Move[];
}

const index = wholeNumber("Moves", 0);
const move: Parameter<Move> = {
  ...index,
  read: (text) => (text === "absent" ? accepted(text) : index.read(text)),
  write: String,
};

export const practiceSchema: Schema<Settings> = {
  parameters: { seed: seedParameter, moves: listOf(move) },
  problem({ seed, moves }): string | null {
    if (seed === null) return moves.length === 0 ? null : "Moves need the seed of their array.";
    const indices = indicesOf(practiceSearch(seed).items);
    const stray = moves.find((each) => each !== "absent" && !contains(indices, each));
    return stray === undefined ? null : `The array has no index ${stray}.`;
  },
};
