import type { ComponentChildren } from "preact";
import { languageOfCell } from "../../../platform/language/cell-names.ts";
import { useLanguage } from "../../../platform/language/choice.ts";
import type { CellSpec } from "./cell-spec.ts";

interface Props {
  readonly spec: CellSpec;
  readonly children: ComponentChildren;
}

/** The built page holds a cell and its twin, and hides one. That one goes once the script runs. */
export function InItsLanguage({ spec, children }: Props): ComponentChildren {
  const language = useLanguage();
  const isUnwanted = spec.hasTwin && language !== null && language !== languageOfCell(spec.name);
  return isUnwanted ? null : children;
}
