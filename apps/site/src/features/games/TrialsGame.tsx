import {
  classics,
  countOf,
  formatMean,
  type Line,
  type TrialsEvent,
  type TrialsTable,
  trialsGame,
} from "@halve/core";
import { announceTable, seedOfRun } from "@halve/core/games";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { seedParameter } from "../../platform/links/parameters.ts";
import { useLink } from "../../platform/links/use-link.ts";
import { useSimulation } from "../../platform/workers/use-worker.ts";
import { Problem } from "../../ui/controls/Problem.tsx";
import { Progress } from "../../ui/controls/Progress.tsx";
import { Bars } from "../../ui/figures/Bars.tsx";
import { asMessage, ofKind } from "./events.ts";
import { LineForm, Suggestions, YesNoForm } from "./Forms.tsx";
import { GameFrame } from "./GameFrame.tsx";
import { type GameProps, useSession } from "./use-session.ts";

const schema = { parameters: { seed: seedParameter } };

const suggestedCounts = [10, 1000, 1_000_000];

const invitation: Line = {
  text: "Four methods will hunt the same secrets. How many should they face?",
  tone: "plain",
};

function spokenLines(event: TrialsEvent): readonly Line[] {
  return event.kind === "table"
    ? [{ text: announceTable(event), tone: "plain" }]
    : trialsGame.describe(event);
}

function MeansChart({ table }: { readonly table: TrialsTable | undefined }): JSX.Element {
  if (table === undefined) {
    return (
      <Bars
        caption="Guesses per trial"
        rows={classics.map(({ id, name }) => ({ id, name, value: 0, text: "?" }))}
      />
    );
  }
  const rows = table.rows.map(({ id, name, mean }) => ({
    id,
    name,
    value: mean,
    text: formatMean(mean),
  }));
  return <Bars caption={`Guesses per trial, over ${countOf(table.trials, "trial")}`} rows={rows} />;
}

export function TrialsGame({ id = "trials", scope, isEmbedded = false }: GameProps): JSX.Element {
  const link = useLink(schema, scope);
  const session = useSession(trialsGame, link, { id, isEmbedded, setupWith: (seed) => ({ seed }) });
  const simulation = useSimulation();
  const { state, events, ask } = session.turn;
  const stop = (): void => session.play({ histograms: null });

  const run = (): void => {
    if (ask.kind === "simulation")
      simulation.start(ask, (histograms) => session.play({ histograms }));
  };
  useEffect(() => {
    run();
    return simulation.stop;
  }, [ask]);

  const controls = {
    count: (
      <>
        <LineForm session={session} action="Run" />
        <Suggestions session={session} numbers={suggestedCounts} />
      </>
    ),
    running: simulation.failure ? (
      <>
        <Problem text={simulation.failure} />
        <div class="row">
          <button type="button" class="primary" onClick={run}>
            Try again
          </button>
          <button type="button" onClick={stop}>
            Cancel
          </button>
        </div>
      </>
    ) : (
      <Progress label="Playing" fraction={simulation.progress ?? 0} onStop={stop} />
    ),
    again: <YesNoForm session={session} />,
    over: null,
  }[state.phase];

  const idle = state.phase === "count" ? [invitation] : [];
  return (
    <GameFrame
      title="Trials"
      embedName="trials"
      isEmbedded={isEmbedded}
      link={link}
      session={session}
      sharedSeed={seedOfRun({ ...state, runs: Math.max(0, state.runs - 1) })}
      hasTranscript
      message={asMessage(events.length > 0 ? events.flatMap(spokenLines) : idle)}
      controls={controls}
    >
      <MeansChart table={ofKind(session.events, "table").at(-1)} />
    </GameFrame>
  );
}
