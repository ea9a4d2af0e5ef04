import { type Room, readArray } from "@halve/core/input";
import { type Result, refused } from "@halve/core/result";
import type { Language } from "@halve/judge/language";
import { languageOptions } from "../../../platform/language/choice.ts";
import {
  choice,
  numberWithin,
  optional,
  type Schema,
  stepParameter,
} from "../../../platform/links/parameters.ts";
import { present } from "./facts.ts";
import type { Search } from "./moments.ts";

const ROOM: Room = { items: 32, values: { min: -999, max: 9999 } };

function readItems(text: string): Result<readonly number[]> {
  const parsed = readArray(text, ROOM);
  const isEmpty = parsed.ok && parsed.value.length === 0;
  return isEmpty ? refused("Enter at least one item.") : parsed;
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
