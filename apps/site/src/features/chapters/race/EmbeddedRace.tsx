import type { JSX } from "preact";
import { useLink } from "../../../platform/links/use-link.ts";
import { RaceCard } from "./RaceCard.tsx";
import { raceSchema } from "./settings.ts";

/** The race without the reader's strategy, so none of the code that runs one is loaded. */
export function EmbeddedRace(): JSX.Element {
  return <RaceCard link={useLink(raceSchema)} isEmbedded />;
}
