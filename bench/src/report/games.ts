import { defaultRange, formatCount } from "@halve/core";
import { paragraph, table } from "@halve/node/terminal";
import { describeOvertaking, figure, type GamesCase, spread } from "../results/index.ts";
import { bar } from "./bars.ts";

function guesses(mean: number): string {
  return mean < 1000 ? mean.toFixed(2) : formatCount(Math.round(mean));
}

function gamesTable(cases: readonly GamesCase[]): string {
  const slowest = Math.max(...cases.map(({ nsPerGame }) => nsPerGame.median));
  const binary = cases.find(({ strategy }) => strategy === "binary")?.nsPerGame.median;
  const rows = cases.map(({ name, meanGuesses, nsPerGame }) => [
    name,
    guesses(meanGuesses),
    figure(nsPerGame.median / meanGuesses),
    figure(nsPerGame.median),
    spread(nsPerGame),
    figure(binary && nsPerGame.median / binary),
    bar(nsPerGame.median, slowest),
  ]);
  return table(["Strategy", "Guesses", "ns/guess", "ns/game", "Spread", "÷ Binary", ""], rows);
}

export function strategiesSection(games: readonly GamesCase[]): string[] {
  const cases = games.filter(({ range }) => range.max === defaultRange.max);
  if (cases.length === 0) return [];
  return [
    `1. Strategies on 1 to ${defaultRange.max}: every game played`,
    gamesTable(cases),
    paragraph(
      "On a steady machine another run should land within the spread, so a time within the quicker one's spread is a draw. Fewest guesses and least CPU time are different questions: a guess that the processor can predict costs it far less than one that it cannot.",
    ),
  ];
}

export function growthSection(games: readonly GamesCase[]): string[] {
  const sizes = [...new Set(games.map(({ range }) => range.max))].filter(
    (size) => size !== defaultRange.max,
  );
  if (sizes.length === 0) return [];
  const tables = sizes.map((size) => {
    const cases = games.filter(({ range }) => range.max === size);
    return `1 to ${formatCount(size)}\n${gamesTable(cases)}`;
  });
  const overtaking = describeOvertaking(games);
  return [
    "2. Growth: the same on other ranges",
    ...tables,
    ...(overtaking ? [paragraph(overtaking)] : []),
  ];
}

export function uncheckedNotes(games: readonly GamesCase[]): string[] {
  return games
    .filter(({ check }) => check === "none")
    .map(({ id, reason }) => paragraph(`The total of ${id} is unchecked. ${reason}`));
}
