import { defaultRange, type Line, type NumberEvent, numberGame, rangeProblem } from "@halve/core";
import { choice, rangeParameters, seedParameter } from "../../platform/links/parameters.ts";
import { useLink } from "../../platform/links/use-link.ts";
import { useAim } from "../../ui/controls/use-aim.ts";
import { AimLine } from "./AimLine.tsx";
import { GameFrame } from "./GameFrame.tsx";
import { GuessList } from "./GuessList.tsx";
import { LineForm } from "./LineForm.tsx";
import { type GameProps, roundParameter, roundsOnScorecard, useSession } from "./use-session.ts";

interface Props extends GameProps {
  readonly title?: string;
  readonly max?: number;
  readonly adversary?: boolean;
}

const opponents = [
  [false, "A secret"],
  [true, "The adversary"],
] as const;

/** The review's rows are drawn as a list, so the message takes only its opening line. */
function spokenLines(event: NumberEvent): readonly Line[] {
  const lines = numberGame.describe(event);
  return event.kind === "review" ? lines.slice(0, 1) : lines;
}

export function NumberGame(props: Props): JSX.Element {
  const { id = "number", scope, title = "Number game", isEmbedded } = props;
  const parameters = {
    ...rangeParameters({ ...defaultRange, max: props.max ?? defaultRange.max }),
    adversary: choice("Against", props.adversary ?? false, opponents),
    seed: seedParameter,
    round: roundParameter,
  };
  const link = useLink({ parameters, problem: (settings) => rangeProblem(settings) }, scope);
  const { min, max, adversary, round } = link.settings;
  const range = { min, max };
  const session = useSession(numberGame, link, {
    id,
    isEmbedded,
    setupWith: (seed) => ({ seed, skippedRounds: round - 1, range, adversary }),
    roundsBegun: roundsOnScorecard,
  });
  const { state, events } = session.turn;
  const isGuessing = state.phase === "guess";
  const aim = useAim(isGuessing ? (state.steps.at(-1)?.after ?? range) : null);

  return (
    <GameFrame
      title={title}
      embedName="number"
      session={session}
      hasSecret={!adversary}
      lines={events.flatMap(spokenLines)}
      picture={<AimLine aim={aim} range={range} steps={state.steps} />}
      controls={
        isGuessing && (
          <LineForm session={session} aim={aim} inputMode={min < 0 ? "text" : "numeric"} />
        )
      }
    >
      <GuessList range={range} steps={state.steps} showsMistakes={!isGuessing} />
    </GameFrame>
  );
}
