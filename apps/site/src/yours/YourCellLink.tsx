import type { ComponentChildren, JSX } from "preact";
import { sitePath } from "../browser/site-path.ts";
import { cellAnchor } from "../language/cell-names.ts";
import { yourCell } from "./yours.ts";

export function YourCellLink({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return <a href={sitePath(`/${yourCell.page}/#${cellAnchor(yourCell.name)}`)}>{children}</a>;
}
