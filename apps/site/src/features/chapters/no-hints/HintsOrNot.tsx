import { defaultRange, numbersIn, par, sizeOf } from "@halve/core";
import type { JSX } from "preact";
import { numberWithin } from "../../../platform/links/parameters.ts";
import { useLink } from "../../../platform/links/use-link.ts";
import { Demo } from "../../../ui/controls/Demo.tsx";
import { Slider } from "../../../ui/controls/Slider.tsx";
import "./hints-or-not.css";

const budgets = { min: 1, max: par(sizeOf(defaultRange)) };
const schema = { parameters: { guesses: numberWithin("Guesses allowed", budgets.max, budgets) } };

interface BoardProps {
  readonly name: string;
  readonly strategy: string;
  /** The guesses that each secret takes, lowest secret first. */
  readonly costs: readonly number[];
  readonly guesses: number;
}

function Board({ name, strategy, costs, guesses }: BoardProps): JSX.Element {
  return (
    <div data-strategy={strategy}>
      <p class="marked">{name}</p>
      <div class="board" aria-hidden="true">
        {costs.map((cost, index) => (
          <span key={index} class={cost <= guesses ? "found" : undefined} />
        ))}
      </div>
      <p aria-live="polite" aria-atomic="true">
        finds <strong>{costs.filter((cost) => cost <= guesses).length}</strong> of {costs.length}
      </p>
    </div>
  );
}

/** The secrets that a budget of guesses finds, by counting upwards and by halving. */
export function HintsOrNot({
  halvingCosts,
}: {
  readonly halvingCosts: readonly number[];
}): JSX.Element {
  const link = useLink(schema, "hints");
  const { guesses } = link.settings;

  return (
    <Demo title="With and without hints" class="hints-or-not" link={link}>
      <div class="boards">
        <Board
          name="Without hints"
          strategy="none"
          costs={numbersIn(defaultRange)}
          guesses={guesses}
        />
        <Board name="With hints" strategy="binary" costs={halvingCosts} guesses={guesses} />
      </div>
      <Slider
        label="Guesses allowed"
        range={budgets}
        value={guesses}
        onChange={(value) => link.change({ guesses: value })}
      />
      <p class="note">
        Each square is a secret, in reading order. It is filled if you would find it in time.
      </p>
    </Demo>
  );
}
