import type { CardSet } from "@halve/core";
import type { JSX } from "preact";
import { useLink } from "../../../platform/links/use-link.ts";
import { CardKey } from "./CardKey.tsx";
import { CardSheet } from "./CardSheet.tsx";
import { PrintDesk } from "./PrintDesk.tsx";
import { Sheet } from "./Sheet.tsx";
import { sheetSchema } from "./settings.ts";
import { type Seeded, useSeeded } from "./use-seeded.ts";
import "./cards.css";

export function Cards({ built }: { readonly built: Seeded<CardSet[]> }): JSX.Element {
  const link = useLink(sheetSchema);
  const { pages, seed: wanted } = link.settings;
  const { seed, content, state } = useSeeded(built, wanted, ({ cardSetsFor }) =>
    cardSetsFor(wanted),
  );
  return (
    <PrintDesk link={link} state={state}>
      {pages !== "keys" &&
        content.map((set) => <CardSheet key={set.order} seed={seed} content={set} />)}
      {pages !== "students" && (
        <Sheet seed={seed} title="Key to the cards">
          {content.map((set) => (
            <CardKey key={set.order} set={set} />
          ))}
        </Sheet>
      )}
    </PrintDesk>
  );
}
