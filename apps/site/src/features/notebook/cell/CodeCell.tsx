import type { JSX } from "preact";
import { CellView } from "./CellView.tsx";
import { InItsLanguage } from "./InItsLanguage.tsx";
import { type CellProps, useCell } from "./use-cell.tsx";

function Code(props: CellProps): JSX.Element {
  return <CellView cell={useCell(props)} listing={props.listing} />;
}

/** An island apart from `ExerciseCell`, so that a page with no exercise loads no replay. */
export function CodeCell(props: CellProps): JSX.Element {
  return (
    <InItsLanguage spec={props.spec}>
      <Code {...props} />
    </InItsLanguage>
  );
}
