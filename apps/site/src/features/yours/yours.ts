import type { Language } from "@halve/judge/language";
import { cellNameIn } from "../../platform/language/cell-names.ts";
import { chosenLanguage } from "../../platform/language/choice.ts";
import type { WrittenStrategy } from "../../platform/sandbox/protocol.ts";

/** The reader's strategy, as it is known among the others. */
export const yours = { id: "yours", name: "Yours" } as const;

export const yourFileNames: Readonly<Record<Language, string>> = {
  javascript: "yours.ts",
  python: "yours.py",
};

/** Where it is written. This cell is its page's first, so its code stands alone. */
export const yourCell = {
  page: "learn/write-a-strategy",
  name: "your-strategy",
  functionName: "strategy",
} as const;

/** Each language has its own strategy. The one that takes part is in the reader's language. */
export function yourCellName(): string {
  return cellNameIn(chosenLanguage(), yourCell.name);
}

export function yourStrategy(code: string): WrittenStrategy {
  return { ...yours, cell: { name: yourCellName(), code }, functionName: yourCell.functionName };
}
