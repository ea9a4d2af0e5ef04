import type { ComponentChildren, JSX } from "preact";
import { cellAnchor } from "../../platform/language/cell-names.ts";
import { sitePath } from "../../platform/links/address.ts";
import { yourCell } from "./yours.ts";

export function YourCellLink({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return <a href={sitePath(`/${yourCell.page}/#${cellAnchor(yourCell.name)}`)}>{children}</a>;
}
