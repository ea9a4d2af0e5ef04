import { barsOf, classics, formatMean, type Histogram, type Summary, summarize } from "@halve/core";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { choice, listOf, numberWithin, type Schema } from "../../../platform/links/parameters.ts";
import { useLink } from "../../../platform/links/use-link.ts";
import { keyOf } from "../../../platform/store/keys.ts";
import { migrateTally } from "../../../platform/store/migrations.ts";
import { read, write, writeAll } from "../../../platform/store/store.ts";
import { useStored } from "../../../platform/store/use-stored.ts";
import { Demo } from "../../../ui/controls/Demo.tsx";
import { LinkedWork } from "../../../ui/controls/LinkedWork.tsx";
import { Options } from "../../../ui/controls/Options.tsx";
import { onNextLine, useStoredField } from "../../../ui/controls/use-stored-field.ts";
import { type BarRow, Bars } from "../../../ui/figures/Bars.tsx";
import { HistogramChart } from "../../../ui/figures/HistogramChart.tsx";
import { CountsField } from "./CountsField.tsx";
import { games, keysOf, MOST_GUESSES, pooled, readCounts } from "./counts.ts";
import type { TallyRival } from "./rivals.ts";
import "./tally.css";

const LAST_GAME = keyOf("place", "tally");

interface TallySettings {
  readonly max: number;
  readonly strategy: string;
  /** A link's counts, in pairs: a number of guesses, and how many games took that many. */
  readonly bars: readonly number[];
}

function barsFrom(histogram: Histogram): number[] {
  return barsOf(histogram).flatMap(({ guesses, games }) => [guesses, games]);
}

function histogramFrom(bars: readonly number[]): Histogram {
  return Object.fromEntries(
    bars.flatMap((guesses, at) => (at % 2 === 0 ? [[guesses, bars[at + 1] ?? 0]] : [])),
  );
}

const tallySchema: Schema<TallySettings> = {
  parameters: {
    max: choice("Game", 100, games),
    strategy: choice(
      "Strategy",
      "binary",
      classics.map(({ id, name }) => [id, name] as const),
    ),
    bars: listOf(numberWithin("Counts", 1, { min: 1, max: 100_000 })),
  },
  problem: ({ bars }) =>
    bars.length % 2 === 0 && bars.every((value, at) => at % 2 === 1 || value <= MOST_GUESSES)
      ? null
      : `Counts come in pairs: up to ${MOST_GUESSES} guesses, and then a number of games.`,
};

function meanRows(rivals: readonly TallyRival[], summary: Summary | null): BarRow[] {
  const ours = summary === null ? [] : [{ id: "yours", name: "Your class", mean: summary.mean }];
  return [...rivals, ...ours]
    .toSorted((first, second) => first.mean - second.mean)
    .map(({ id, name, mean }) => ({ id, name, value: mean, text: formatMean(mean, 2) }));
}

/** A class's guess counts, against what each strategy would do. */
export function Tally({ allRivals }: { readonly allRivals: readonly TallyRival[] }): JSX.Element {
  const link = useLink(tallySchema);
  const { max, strategy, bars } = link.settings;
  useLayoutEffect(() => {
    if (!link.isReady) return;
    const last = games.find(([size]) => String(size) === read(LAST_GAME))?.[0];
    const opening = location.search + location.hash === "" ? (last ?? max) : max;
    if (opening !== max) link.change({ max: opening });
    writeAll(migrateTally(keysOf(opening).counts, read));
  }, [link.isReady]);
  const keys = keysOf(max);
  const field = useStoredField<HTMLTextAreaElement>(keys.counts, {
    isReady: link.isReady,
    join: onNextLine,
  });
  const chooseGame = (size: number): void => {
    write(LAST_GAME, String(size));
    link.change({ max: size, bars: [] });
  };
  const [column] = useStored(keys.column);
  const [hands] = useStored(keys.hands);
  const counts = readCounts(field.value ?? "", column);
  const isFromLink = bars.length > 0;
  const histogram = isFromLink ? histogramFrom(bars) : pooled(counts.histogram, hands);
  const summary = Object.keys(histogram).length > 0 ? summarize(histogram) : null;
  const rivals = allRivals.filter((each) => each.max === max);
  const rival = rivals.find(({ id }) => id === strategy) as TallyRival;

  return (
    <Demo title="Class tally" class="tally" link={link} shared={{ bars: barsFrom(histogram) }}>
      <div class="stack">
        <Options question="The class played" options={games} chosen={max} onChoose={chooseGame} />
        {isFromLink ? (
          <LinkedWork what="counts" onLeave={() => link.change({ bars: [] })} />
        ) : (
          <CountsField max={max} field={field} summary={summary} counts={counts} hands={hands} />
        )}
      </div>
      <div class="stack">
        <Options
          question="Compare with"
          options={rivals.map(({ id, name }) => [id, name])}
          chosen={strategy}
          onChoose={(id) => link.change({ strategy: id })}
        />
        <HistogramChart
          caption={
            summary ? `Your class (bars) and ${rival.name} (outline)` : `${rival.name}, exact`
          }
          histogram={summary ? histogram : rival.distribution}
          exact={summary ? rival.distribution : undefined}
          strategy={summary ? "yours" : rival.id}
          mostGuesses={summary?.worst}
        />
        <Bars caption="Mean guesses" rows={meanRows(rivals, summary)} />
      </div>
    </Demo>
  );
}
