import {
  alphabet,
  contains,
  describeStep,
  type LettersEvent,
  type LettersStage,
  type Line,
  lettersGame,
  numbersIn,
  type Stats,
  type Step,
} from "@halve/core";
import { describeLeft, letterAt, roundStats, stageHas, summaryStats } from "@halve/core/games";
import { choice, seedParameter } from "../../platform/links/parameters.ts";
import { useLink } from "../../platform/links/use-link.ts";
import { GameFrame } from "./GameFrame.tsx";
import { GuessList } from "./GuessList.tsx";
import { LineForm } from "./LineForm.tsx";
import { type GameProps, roundParameter, roundsOnScorecard, useSession } from "./use-session.ts";

interface LetterStripProps {
  readonly steps: readonly Step[];
  /** Null while no guess is asked for. */
  readonly onGuess: ((letter: string) => void) | null;
}

const signs = { low: "→", high: "←", correct: "✓" } as const;
const words = { low: "too low", high: "too high", correct: "correct" } as const;

/** The alphabet as keys to tap, with guessed letters marked and ruled-out letters faded. */
function LetterStrip({ steps, onGuess }: LetterStripProps): JSX.Element {
  const left = steps.at(-1)?.after ?? alphabet;
  return (
    <fieldset class="letter-strip" aria-label={`The alphabet. ${describeLeft(left, letterAt)}`}>
      {numbersIn(alphabet).map((place) => {
        const letter = letterAt(place);
        const verdict = steps.find(({ guess }) => guess === place)?.verdict;
        const isOpen = onGuess !== null && verdict === undefined;
        return (
          <button
            key={place}
            type="button"
            // A keyboard has these letters already.
            tabIndex={-1}
            class={contains(left, place) ? "possible" : undefined}
            style={{ "--place": place }}
            aria-label={verdict ? `${letter}, ${words[verdict]}` : letter}
            aria-disabled={!isOpen}
            data-tone={verdict}
            data-letter={letter}
            data-sign={verdict && signs[verdict]}
            onClick={() => isOpen && onGuess(letter)}
          />
        );
      })}
    </fieldset>
  );
}

function StatList({ title, rows }: Stats): JSX.Element {
  return (
    <div>
      <p class="eyebrow">{title}</p>
      <dl class="stats">
        {rows.map(({ label, value }) => (
          <div key={label} class="split-row">
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

const schema = {
  parameters: {
    stage: choice<LettersStage>("Stage", 4, [
      [1, "1: one round"],
      [2, "2: with stats"],
      [3, "3: play again"],
      [4, "4: summary"],
    ]),
    seed: seedParameter,
    round: roundParameter,
  },
};

function statsAsLine({ rows }: Stats): Line {
  return { text: rows.map(({ label, value }) => `${label}: ${value}.`).join(" "), tone: "plain" };
}

/** The page says what each answer leaves, and draws a round's stats instead of saying them. */
function spokenLines(event: LettersEvent): readonly Line[] {
  if (event.kind === "welcome" || event.kind === "stats") return [];
  if (event.kind === "summary") return [statsAsLine(summaryStats(event.scorecard))];
  if (event.kind !== "guess" || event.step.verdict === "correct")
    return lettersGame.describe(event);
  return [{ text: describeStep(event.step, letterAt), tone: event.step.verdict }];
}

/** Invalid input costs a guess too, though it makes no step. */
function triesIn(event: LettersEvent): readonly (Step | null)[] {
  if (event.kind === "guess") return [event.step];
  return event.kind === "invalid" ? [null] : [];
}

export function LettersGame({ id = "letters", scope, isEmbedded }: GameProps): JSX.Element {
  const link = useLink(schema, scope);
  const { stage, round } = link.settings;
  const session = useSession(lettersGame, link, {
    id,
    isEmbedded,
    setupWith: (seed) => ({ seed, skippedRounds: round - 1, stage }),
    roundsBegun: roundsOnScorecard,
  });
  const { state, events } = session.turn;
  const roundStart = session.events.findLastIndex(({ kind }) => kind === "round");
  const tries = session.events.slice(Math.max(0, roundStart)).flatMap(triesIn);
  const steps = tries.filter((step) => step !== null);
  const isGuessing = state.phase === "guess";

  return (
    <GameFrame
      title="Letters game"
      embedName="letters"
      session={session}
      hasTranscript
      lines={events.flatMap(spokenLines)}
      picture={<LetterStrip steps={steps} onGuess={isGuessing ? session.play : null} />}
      controls={isGuessing && <LineForm session={session} inputMode="text" />}
      aside={
        <>
          {stageHas(stage, "stats") && <StatList {...roundStats(state.round, !isGuessing)} />}
          {stageHas(stage, "summary") && state.scorecard.rounds > 0 && (
            <StatList {...summaryStats(state.scorecard)} />
          )}
        </>
      }
    >
      <GuessList range={alphabet} steps={tries} showsMistakes={!isGuessing} label={letterAt} />
    </GameFrame>
  );
}
