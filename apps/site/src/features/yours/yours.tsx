import { cellNameIn, type Language } from "@halve/judge/language";
import { useEffect, useState } from "preact/hooks";
import { cellAnchor, chosenLanguage } from "../../platform/language/choice.ts";
import { sitePath } from "../../platform/links/address.ts";
import type { WrittenStrategy } from "../../platform/sandbox/protocol.ts";
import { keyOf } from "../../platform/store/keys.ts";
import { read, subscribe } from "../../platform/store/store.ts";
import { linkedCodeOf, ownCodeOf, watchCells } from "../notebook/cell/page-cells.ts";

/** The reader's strategy, as it is known among the others. */
export const yours = { id: "yours", name: "Yours" } as const;

export const yourFileNames: Readonly<Record<Language, string>> = {
  javascript: "yours.ts",
  python: "yours.py",
};

/** Where it is written. This cell is its page's first, so its code stands alone. */
const yourCell = {
  page: "learn/write-a-strategy",
  name: "your-strategy",
  functionName: "strategy",
} as const;

/** Each language has its own strategy. The one that takes part is in the reader's language. */
function yourCellName(): string {
  return cellNameIn(chosenLanguage(), yourCell.name);
}

export function yourStrategy(code: string): WrittenStrategy {
  return { ...yours, cell: { name: yourCellName(), code }, functionName: yourCell.functionName };
}

/** Follows the reader's language, their stored code, and the cell if it is on this page. */
function useFromYourCell(codeOf: (name: string) => string | null): string | null {
  const [code, setCode] = useState<string | null>(null);
  const update = (): void => setCode(codeOf(yourCellName()));
  useEffect(() => subscribe(update), []);
  useEffect(() => watchCells(update), []);
  return code;
}

/** The code of the reader's strategy, or null if they have none. It is never a link's code. */
export function useYourCode(): string | null {
  return useFromYourCell((name) => ownCodeOf(name) ?? read(keyOf("cell", yourCell.page, name)));
}

/** The code from a link that the reader's cell shows in place of their own, or null. */
export function useSharedCode(): string | null {
  return useFromYourCell(linkedCodeOf);
}

export function YourCellLink({ hasCode }: { readonly hasCode: boolean }): JSX.Element {
  const href = sitePath(`/${yourCell.page}/#${cellAnchor(yourCell.name)}`);
  return <a href={href}>{hasCode ? "Edit it" : "Write one"}</a>;
}
