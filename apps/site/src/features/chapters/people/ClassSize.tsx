import { formatMean, type HeldOutMeans } from "@halve/core";
import type { JSX } from "preact";
import { choice } from "../../../platform/links/parameters.ts";
import { useLink } from "../../../platform/links/use-link.ts";
import { Demo } from "../../../ui/controls/Demo.tsx";
import { Slider } from "../../../ui/controls/Slider.tsx";
import { Bars } from "../../../ui/figures/Bars.tsx";
import { surveyCredit } from "../../picks/survey.ts";

interface Props {
  readonly bySize: readonly (HeldOutMeans & { readonly fitTo: number })[];
  readonly start: number;
}

export function ClassSize({ bySize, start }: Props): JSX.Element {
  const sizes = bySize.map(({ fitTo }) => fitTo);
  const choices = sizes.map((size) => [size, String(size)] as const);
  const link = useLink({ parameters: { picks: choice("Picks", start, choices) } }, "fit");
  const stop = sizes.indexOf(link.settings.picks);
  const { seen = 0, unseen = 0, binary = 0 } = bySize[stop] ?? {};
  const rows = [
    { id: "seen", name: "On its own picks", value: seen },
    { id: "optimal", name: "On everyone else", value: unseen },
    { id: "binary", name: "Binary", value: binary },
  ].map((row) => ({ ...row, text: formatMean(row.value, 2) }));

  return (
    <Demo title="How many picks" link={link}>
      <Slider
        label="Fit the tree to"
        range={{ min: 0, max: sizes.length - 1 }}
        value={stop}
        text={`${link.settings.picks} picks`}
        onChange={(next) => link.change({ picks: sizes[next] ?? start })}
      />
      <Bars caption="Mean guesses, over many groups drawn from the survey" rows={rows} />
      <p class="note">{surveyCredit}</p>
    </Demo>
  );
}
