import { defaultRange } from "@halve/core";
import type { JSX } from "preact";
import { useLink } from "../../../platform/links/use-link.ts";
import { yours } from "../../yours/yours.ts";
import { yourLane } from "./lanes.ts";
import { RaceCard } from "./RaceCard.tsx";
import { raceSchema } from "./settings.ts";
import { useEntry } from "./use-entry.ts";
import { YourEntry } from "./YourEntry.tsx";

/** The race, with a lane for the reader's own strategy. */
export function Race(): JSX.Element {
  const link = useLink(raceSchema, "race");
  const { secret, seed } = link.settings;
  const entry = useEntry(seed);
  const name = entry.isShared ? "Shared" : yours.name;
  const yourLanes =
    entry.games === null ? [] : [{ ...yourLane(entry.games, secret, defaultRange), name }];

  return (
    <RaceCard link={link} extraLanes={yourLanes}>
      <YourEntry entry={entry} />
    </RaceCard>
  );
}
