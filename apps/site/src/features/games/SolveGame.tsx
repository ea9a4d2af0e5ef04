import { catalog, type Line, rangeProblem, type SolveEvent, solveGame } from "@halve/core";
import { describeClaim, openGuess } from "@halve/core/games";
import { choice, rangeParameters, seedParameter } from "../../platform/links/parameters.ts";
import { useLink } from "../../platform/links/use-link.ts";
import { Options } from "../../ui/controls/Options.tsx";
import { NumberLine, type Pin } from "../../ui/figures/NumberLine.tsx";
import { GameFrame } from "./GameFrame.tsx";
import { GuessList } from "./GuessList.tsx";
import { type GameProps, useSession } from "./use-session.ts";

const strategies = catalog.map(({ id, name }) => [id, name] as const);

const parameters = {
  ...rangeParameters(),
  strategy: choice("Strategy", "binary", strategies),
  seed: seedParameter,
};

const answers = [
  ["lower", "Lower"],
  ["correct", "Correct"],
  ["higher", "Higher"],
] as const;

/** A round's second line says what to type, which the buttons make needless. */
function spokenLines(event: SolveEvent): readonly Line[] {
  return solveGame.describe(event).slice(0, 1);
}

export function SolveGame({ id = "solve", scope, isEmbedded }: GameProps): JSX.Element {
  const link = useLink({ parameters, problem: (settings) => rangeProblem(settings) }, scope);
  const { min, max, strategy } = link.settings;
  const range = { min, max };
  const session = useSession(solveGame, link, {
    id,
    isEmbedded,
    setupWith: (seed) => ({ seed, range, strategy }),
  });
  const { state, events } = session.turn;
  const isAsking = state.phase === "answer";
  const guess = isAsking ? openGuess(state) : null;
  const pin: Pin | undefined =
    guess === null ? undefined : { value: guess, tone: "plain", text: `${guess}?` };
  const question: Line[] = isAsking ? [{ text: session.prompt, tone: "plain" }] : [];
  const lines = [...events.flatMap(spokenLines), ...question];
  const description = lines.map(({ text }) => text).join(" ");
  const latest = state.steps.at(-1);

  return (
    <GameFrame
      title="The computer guesses"
      embedName="solve"
      session={session}
      hasSecret={false}
      lines={lines}
      picture={<NumberLine range={range} steps={state.steps} pin={pin} description={description} />}
      controls={
        isAsking && (
          <>
            <Options
              question={`${session.prompt} My number is…`}
              options={answers}
              isDisabled={!link.isReady}
              onChoose={session.play}
            />
            <button
              type="button"
              class="small"
              data-single-press
              aria-disabled={!latest}
              onClick={() => session.play("undo")}
            >
              Undo{latest && ` “${describeClaim(latest)}”`}
            </button>
          </>
        )
      }
    >
      <GuessList range={range} steps={state.steps} />
    </GameFrame>
  );
}
