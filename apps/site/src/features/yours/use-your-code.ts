import { useEffect, useState } from "preact/hooks";
import { keyOf } from "../../platform/store/keys.ts";
import { read, subscribe } from "../../platform/store/store.ts";
import { linkedCodeOf, ownCodeOf, watchCells } from "../notebook/cell/notebook.ts";
import { yourCell, yourCellName } from "./yours.ts";

/** Follows the reader's language, their stored code, and the cell if it is on this page. */
function useFromYourCell(codeOf: (name: string) => string | null): string | null {
  const [code, setCode] = useState<string | null>(null);
  useEffect(() => {
    const update = (): void => setCode(codeOf(yourCellName()));
    const unsubscribe = subscribe(update);
    const unwatch = watchCells(update);
    return () => {
      unsubscribe();
      unwatch();
    };
  }, []);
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
