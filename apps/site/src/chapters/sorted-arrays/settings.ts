import type { Parsed } from "@halve/core/internal";
import { type Room, readArray } from "@halve/core/internal";
import type { Language } from "@halve/judge/language";
import {
  choice,
  numberWithin,
  optional,
  type Schema,
  stepParameter,
} from "../../browser/parameters.ts";
import { languageOptions } from "../../language/options.ts";
import { present } from "./facts.ts";
import type { Search } from "./moments.ts";

const ROOM: Room = { items: 32, values: { min: -999, max: 9999 } };

function readItems(text: string): Parsed<readonly number[]> {
  const parsed = readArray(text, ROOM);
  const isEmpty = "value" in parsed && parsed.value.length === 0;
  return isEmpty ? { problem: "Enter at least one item." } : parsed;
}

export const searchSchema: Schema<Search> = {
  parameters: {
    items: {
      label: "Array",
      fallback: present.items,
      read: readItems,
      write: (items) => items.join(", "),
    },
    target: numberWithin("Target", present.target, ROOM.values),
  },
};

interface StepperSettings extends Search {
  /** Null until the reader has moved. */
  readonly step: number | null;
}

export const stepperSchema: Schema<StepperSettings> = {
  parameters: {
    ...searchSchema.parameters,
    step: optional(stepParameter(0)),
  },
};

/** A copied link has the language too. The page reads that, as it does `?language=`. */
export const sharedSchema: Schema<StepperSettings & { readonly language: Language }> = {
  parameters: {
    ...stepperSchema.parameters,
    language: choice("Code", "javascript", languageOptions),
  },
};
