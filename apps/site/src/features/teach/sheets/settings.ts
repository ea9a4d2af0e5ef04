import { choice, type Schema, wholeNumber } from "../../../platform/links/parameters.ts";

/** The seed of the sheets that are in the page's HTML. */
export const BUILT_SEED = 1;

export interface SheetSettings {
  readonly seed: number;
  readonly pages: "all" | "students" | "keys";
}

export const sheetSchema: Schema<SheetSettings> = {
  parameters: {
    seed: wholeNumber("Seed", BUILT_SEED),
    pages: choice("Pages", "all", [
      ["all", "All"],
      ["students", "For students"],
      ["keys", "Keys"],
    ]),
  },
};

export interface WorksheetSettings extends SheetSettings {
  readonly lesson: "both" | 1 | 2;
}

export const worksheetSchema: Schema<WorksheetSettings> = {
  parameters: {
    ...sheetSchema.parameters,
    lesson: choice<WorksheetSettings["lesson"]>("Lesson", "both", [
      ["both", "Both"],
      [1, "Lesson 1"],
      [2, "Lesson 2"],
    ]),
  },
};
