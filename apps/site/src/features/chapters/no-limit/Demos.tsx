import {
  formatCount,
  galloping,
  noLimitGame,
  type Range,
  type Step,
  sizeOf,
  trace,
} from "@halve/core";
import { describeOpenStep, isOpenEnded, openRange } from "@halve/core/games";
import {
  numberWithin,
  optional,
  seedParameter,
  stepParameter,
} from "../../../platform/links/parameters.ts";
import { useLink } from "../../../platform/links/use-link.ts";
import { Demo } from "../../../ui/controls/Demo.tsx";
import { PlaybackControls, usePlayback } from "../../../ui/controls/Playback.tsx";
import { Slider } from "../../../ui/controls/Slider.tsx";
import { NumberLine, pinFor, Track } from "../../../ui/figures/NumberLine.tsx";
import { GameFrame } from "../../games/GameFrame.tsx";
import { roomForNumbers } from "../../games/GuessList.tsx";
import { LineForm } from "../../games/LineForm.tsx";
import { useSession } from "../../games/use-session.ts";
import "./no-limit.css";

const SHORTEST_VIEW = 20;
/** The line runs this far past the furthest guess, so that it has room to fade away. */
const ROOM_TO_FADE = 1.3;

/** The stretch of an endless line that is drawn. It follows the guesses, never the secret. */
function viewOf(steps: readonly Step[]): Range {
  const furthest = Math.max(0, ...steps.map(({ guess }) => guess));
  return { min: openRange.min, max: Math.max(SHORTEST_VIEW, Math.ceil(furthest * ROOM_TO_FADE)) };
}

function partInView(left: Range, view: Range): Range {
  return { min: left.min, max: Math.min(left.max, view.max) };
}

/** A number line that fades away to the right, and zooms out as the guesses grow. */
function OpenLine({ steps }: { readonly steps: readonly Step[] }): JSX.Element {
  const latest = steps.at(-1);
  const left = latest?.after ?? openRange;
  const view = viewOf(steps);
  return (
    <div class="open-ended">
      <NumberLine
        range={view}
        steps={steps}
        lit={partInView(left, view)}
        label={(value) => (value === view.max ? "…" : String(value))}
        caption={isOpenEnded(left) ? `${left.min} and up` : undefined}
        description={latest ? describeOpenStep(latest) : "It starts at 1 and has no top."}
      />
    </div>
  );
}

function remainder({ verdict, after }: Step): string {
  if (verdict === "correct") return "found";
  return isOpenEnded(after) ? "no top yet" : `${formatCount(sizeOf(after))} left`;
}

/** A row for each guess with what it left, and a dashed line under the one that found a top. */
function OpenGuesses({ steps }: { readonly steps: readonly Step[] }): JSX.Element {
  const view = viewOf(steps);
  const overshoot = steps.findIndex(({ verdict }) => verdict === "high");
  return (
    <ol class="guess-list bare-list open-ended" aria-label="Guesses" {...roomForNumbers(view)}>
      {steps.map((step, index) => (
        <li key={index} class={index === overshoot ? "milestone" : undefined}>
          <span class="marked" data-tone={step.verdict}>
            {pinFor(step).text}
          </span>
          <Track range={view} lit={partInView(step.after, view)} tone={step.verdict} />
          <span class="gain">{remainder(step)}</span>
        </li>
      ))}
    </ol>
  );
}

const gameSchema = { parameters: { seed: seedParameter } };

export function NoLimitGame(): JSX.Element {
  const link = useLink(gameSchema, "hunt");
  const session = useSession(noLimitGame, link, {
    id: "no-limit",
    setupWith: (seed) => ({ seed }),
  });
  const { state, events } = session.turn;

  return (
    <GameFrame
      title="A number with no top"
      session={session}
      lines={events.flatMap(noLimitGame.describe)}
      picture={<OpenLine steps={state.steps} />}
      controls={<LineForm session={session} />}
    >
      {state.steps.length > 0 && <OpenGuesses steps={state.steps} />}
    </GameFrame>
  );
}

const secrets = { min: 1, max: 200 };
/** With no step, the whole game is shown. */
const gallopSchema = {
  parameters: { secret: numberWithin("Secret", 42, secrets), step: optional(stepParameter(0)) },
};

function narrate(step: Step | undefined): string {
  if (step === undefined) return "With no top there is no middle, so Galloping starts at 1.";
  return `${isOpenEnded(step.before) ? "Doubling" : "Halving"}: ${describeOpenStep(step)}`;
}

/** Galloping's game on one secret, a guess at a time. */
export function Gallop(): JSX.Element {
  const link = useLink(gallopSchema, "gallop");
  const { settings, change } = link;
  const { steps } = trace(galloping, settings.secret, openRange);
  const playback = usePlayback(steps.length, settings.step ?? steps.length, (step) =>
    change({ step }),
  );
  const taken = steps.slice(0, playback.position);
  const choose = (secret: number): void => {
    playback.pause();
    change({ secret, step: null });
  };

  return (
    <Demo title="Galloping, step by step" link={link}>
      <Slider label="Secret" range={secrets} value={settings.secret} onChange={choose} />
      <OpenLine steps={taken} />
      <PlaybackControls playback={playback} sentence={narrate(taken.at(-1))} stepName="Guess" />
      {taken.length > 0 && <OpenGuesses steps={taken} />}
    </Demo>
  );
}
