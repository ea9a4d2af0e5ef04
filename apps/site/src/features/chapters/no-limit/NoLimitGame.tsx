import { noLimitGame } from "@halve/core";
import type { JSX } from "preact";
import { type Schema, seedParameter } from "../../../platform/links/parameters.ts";
import { useLink } from "../../../platform/links/use-link.ts";
import { asMessage } from "../../games/events.ts";
import { LineForm } from "../../games/Forms.tsx";
import { GameFrame } from "../../games/GameFrame.tsx";
import { type Seeded, useSession } from "../../games/use-session.ts";
import { OpenGuesses } from "./OpenGuesses.tsx";
import { OpenLine } from "./OpenLine.tsx";

const schema: Schema<Seeded> = { parameters: { seed: seedParameter } };

export function NoLimitGame(): JSX.Element {
  const link = useLink(schema, "hunt");
  const session = useSession(noLimitGame, link, {
    id: "no-limit",
    setupWith: (seed) => ({ seed }),
  });
  const { state, events } = session.turn;

  return (
    <GameFrame
      title="A number with no top"
      link={link}
      session={session}
      message={asMessage(events.flatMap(noLimitGame.describe))}
      picture={<OpenLine steps={state.steps} />}
      controls={<LineForm session={session} />}
    >
      {state.steps.length > 0 && <OpenGuesses steps={state.steps} />}
    </GameFrame>
  );
}
