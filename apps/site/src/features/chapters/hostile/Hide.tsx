import { binary, defaultRange, guessCount, par, sizeOf, trace } from "@halve/core";
import type { JSX } from "preact";
import { listOf, numberWithin } from "../../../platform/links/parameters.ts";
import { useLink } from "../../../platform/links/use-link.ts";
import { Demo } from "../../../ui/controls/Demo.tsx";
import { Slider } from "../../../ui/controls/Slider.tsx";
import { CostStrip } from "../../../ui/figures/CostStrip.tsx";
import { Name } from "../../../ui/prose/Words.tsx";
import "./hostile.css";

const MOST_ROUNDS_SHOWN = 8;

const schema = {
  parameters: {
    secret: numberWithin("Secret", 37, defaultRange),
    scores: listOf(numberWithin("Scores", 1, { min: 1, max: par(sizeOf(defaultRange)) })),
  },
};

/** The reader is the chooser, and Binary never learns. */
export function Hide({ costs }: { readonly costs: readonly number[] }): JSX.Element {
  const link = useLink(schema, "hide");
  const { settings, change } = link;
  const rounds = settings.scores;
  const { guesses } = trace(binary, settings.secret);
  const earlier = rounds.length > MOST_ROUNDS_SHOWN ? "… " : "";

  return (
    <Demo title="Hide from Binary" class="hostile" link={link}>
      <Slider
        label="Your secret"
        range={defaultRange}
        value={settings.secret}
        onChange={(secret) => change({ secret })}
      />
      <p class="reading" aria-live="polite">
        <Name of="binary" /> takes {guessCount(guesses.length)}: {guesses.join(", ")}.
      </p>
      <div class="run">
        <button
          type="button"
          class="primary"
          onClick={() => change({ scores: [...rounds.slice(-MOST_ROUNDS_SHOWN), guesses.length] })}
        >
          Play a round
        </button>
        <p class="note" role="status">
          {rounds.length === 0
            ? "No rounds yet."
            : `Your scores: ${earlier}${rounds.slice(-MOST_ROUNDS_SHOWN).join(", ")}`}
        </p>
      </div>
      <CostStrip
        range={defaultRange}
        costs={costs}
        secret={settings.secret}
        strategy="binary"
        caption="What each secret costs Binary"
      />
    </Demo>
  );
}
