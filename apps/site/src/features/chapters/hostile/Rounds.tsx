import { countOf, defaultRange, formatCount, formatMean, guessCount, summarize } from "@halve/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import {
  choice,
  freshSeed,
  numberWithin,
  wholeNumber,
} from "../../../platform/links/parameters.ts";
import { useLink } from "../../../platform/links/use-link.ts";
import { Demo } from "../../../ui/controls/Demo.tsx";
import { Options } from "../../../ui/controls/Options.tsx";
import { Slider } from "../../../ui/controls/Slider.tsx";
import { HistogramChart } from "../../../ui/figures/HistogramChart.tsx";
import { drawTrees, gamesFor, type Mix } from "./rounds.ts";
import { Wobble } from "./Wobble.tsx";
import "./hostile.css";

const USUAL_ROUNDS = 1000;
const ROUND_COUNTS = [USUAL_ROUNDS, 10_000, 100_000].map(
  (count) => [count, formatCount(count)] as const,
);
const DECIMALS = 3;

const schema = {
  parameters: {
    secret: numberWithin("Secret", 73, defaultRange),
    rounds: choice("Rounds", USUAL_ROUNDS, ROUND_COUNTS),
    seed: wholeNumber("Seed", 1),
  },
};

/** The reader hides one number for many rounds, from a guesser who draws a new tree each time. */
export function Rounds({ mix }: { readonly mix: Mix }): JSX.Element {
  const link = useLink(schema, "mix");
  const { settings, change } = link;
  const { secret, rounds, seed } = settings;
  const draws = useMemo(() => drawTrees(mix, rounds, seed), [mix, rounds, seed]);
  const sampled = useMemo(
    () => mix.exactMeans.map((_, place) => summarize(gamesFor(mix, draws, place + 1)).mean),
    [mix, draws],
  );
  const games = gamesFor(mix, draws, secret);
  const { mean, worst } = summarize(games);

  return (
    <Demo title="Hide from the mix" class="hostile" link={link}>
      <Slider
        label="Your secret"
        range={defaultRange}
        value={secret}
        onChange={(value) => change({ secret: value })}
      />
      <p class="reading" aria-live="polite">
        Mean of {countOf(rounds, "round")}: <strong>{formatMean(mean, DECIMALS)}</strong>. Longest
        game: {guessCount(worst)}.
      </p>
      <HistogramChart histogram={games} caption={`Games with the secret ${secret}`} />
      <Wobble sampled={sampled} exact={mix.exactMeans} rounds={rounds} secret={secret} />
      <Options
        question="Rounds"
        options={ROUND_COUNTS}
        chosen={rounds}
        onChoose={(count) => change({ rounds: count })}
      />
      <div class="run">
        <button type="button" onClick={() => change({ seed: freshSeed() })}>
          New sample
        </button>
        <p class="note">Seed {seed}</p>
      </div>
    </Demo>
  );
}
