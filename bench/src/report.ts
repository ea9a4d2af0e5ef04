// A run as text, for the terminal and for docs/performance.md.
import { countOf, defaultRange, formatCount } from "@halve/core";
import { paragraph, table } from "@halve/node/terminal";
import { groups } from "d3-array";
import { changesSince, driftSince } from "./changes.ts";
import type { BenchRun, GamesCase, LookupCase, Peers, ThroughputCase } from "./results/format.ts";
import { describeCrossover, describeOvertaking } from "./results/overtaking.ts";
import { figure, relativeTime, spread } from "./results/timing.ts";

const BAR_WIDTH = 16;

/** A bar to stand in a table's last column. The least value still shows. */
function bar(value: number, most: number): string {
  const halves = Math.max(1, Math.round((2 * BAR_WIDTH * value) / most));
  return ("█".repeat(Math.floor(halves / 2)) + "▌".repeat(halves % 2)).padEnd(BAR_WIDTH);
}

function setting({ machine, node, seed }: BenchRun): string {
  const processor = `${machine.cpu}, ${countOf(machine.threads, "thread")}, ${machine.platform}`;
  return `${paragraph(processor)}\nNode ${node}, seed ${seed}`;
}

function heading(run: BenchRun): string {
  return `${setting(run)}, ${run.date.slice(0, "YYYY-MM-DD".length)}`;
}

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

function strategiesSection(games: readonly GamesCase[]): string[] {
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

function growthSection(games: readonly GamesCase[]): string[] {
  const tables = groups(games, ({ range }) => range.max)
    .filter(([size]) => size !== defaultRange.max)
    .map(([size, cases]) => `1 to ${formatCount(size)}\n${gamesTable(cases)}`);
  if (tables.length === 0) return [];
  const overtaking = describeOvertaking(games);
  return [
    "2. Growth: the same on other ranges",
    ...tables,
    ...(overtaking ? [paragraph(overtaking)] : []),
  ];
}

function uncheckedNotes(games: readonly GamesCase[]): string[] {
  return games
    .filter(({ check }) => check === "none")
    .map(({ id, reason }) => paragraph(`The total of ${id} is unchecked. ${reason}`));
}

const WHY_A_SCAN_WINS =
  "The processor predicts every look of a scan but the last, and only about half of a binary search's. So a scan wins until its extra looks cost more than those wrong predictions.";

function lookupsTable(size: number, cases: readonly LookupCase[]): string {
  const slowest = Math.max(...cases.map(({ nsPerLookup }) => nsPerLookup.median));
  const rows = cases.map(({ name, nsPerLookup }) => [
    name,
    figure(nsPerLookup.median),
    spread(nsPerLookup),
    bar(nsPerLookup.median, slowest),
  ]);
  return table([`${formatCount(size)} items`, "ns/lookup", "Spread", ""], rows);
}

function lookupsSection(lookups: readonly LookupCase[]): string[] {
  if (lookups.length === 0) return [];
  const crossover = describeCrossover(lookups);
  return [
    "3. Real arrays: finding a random item in a sorted array of whole numbers",
    ...groups(lookups, ({ items }) => items).map(([size, cases]) => lookupsTable(size, cases)),
    ...(crossover ? [paragraph(`${crossover} ${WHY_A_SCAN_WINS}`)] : []),
  ];
}

function throughputSection(cases: readonly ThroughputCase[]): string[] {
  if (cases.length === 0) return [];
  const rows = cases.map(({ method, threads, trials, nsPerTrial }) => {
    const single = cases.find((other) => other.method === method && other.threads === 1);
    const speedUp = single && single.nsPerTrial.median / nsPerTrial.median;
    return [
      method,
      String(threads),
      formatCount(trials),
      figure(1e9 / nsPerTrial.median),
      spread(nsPerTrial),
      figure(speedUp),
    ];
  });
  return [
    "4. Throughput of the simulator on 1 to 100: whole process, start-up included",
    table(["Method", "Threads", "Trials", "Trials/s", "Spread", "Speed-up"], rows),
    paragraph(
      "A trial is one secret for all four classic strategies. Played rows play every game. Tallied rows play each distinct secret once, except for Random.",
    ),
  ];
}

function playedBlocks({ versions, skipped, played }: Peers): string[] {
  const names = Object.keys(versions);
  const rows = played.map(({ name, nsPerGame }) => [
    name,
    ...names.map((peer) => relativeTime(nsPerGame[peer], nsPerGame.Halve)),
  ]);
  return [
    "5. Other languages: time to play on 1 to 100, where Halve's simulator takes 1",
    ...(names.length > 0 ? [table(["Strategy", ...names], rows)] : []),
    [
      ...Object.entries(versions).map(([name, version]) => paragraph(`${name}: ${version}`)),
      ...skipped.map(({ name, reason }) => `Skipped ${name}: ${reason}.`),
    ].join("\n"),
  ];
}

function comparisonBlocks({ trials, seconds }: Peers["comparison"]): string[] {
  const row = (label: string, taken: number | null): string[] => [
    label,
    figure(taken),
    figure(seconds.c && taken && seconds.c / taken),
  ];
  return [
    table(
      [`Four strategies, ${formatCount(trials)} trials, timed once`, "Seconds", "Gain over C"],
      [
        row("C, played, 1 thread", seconds.c),
        row("Halve, tallied, 1 thread", seconds.oneThread),
        row("Halve, tallied, 2 threads", seconds.twoThreads),
      ],
    ),
    paragraph(
      "That is a gain of tallying, not of the language: Halve tallies three of the four strategies, and has a tuned loop for Random. The C loop plays every game plainly, and could do the same.",
    ),
  ];
}

function peersSection(peers: Peers): string[] {
  const memory = peers.memory.map(({ trials, threads, peakMegabytes }) => [
    `${formatCount(trials)} trials, ${countOf(threads, "thread")}`,
    figure(peakMegabytes),
  ]);
  return [
    ...playedBlocks(peers),
    ...comparisonBlocks(peers.comparison),
    table(["Memory", "Peak MB"], memory),
  ];
}

function changesSection(saved: BenchRun, run: BenchRun): string[] {
  const rows = changesSince(saved, run).map(({ id, nsBefore, nsNow, verdict }) => [
    id,
    figure(nsBefore),
    figure(nsNow),
    figure(nsBefore && nsNow / nsBefore),
    verdict,
  ]);
  return [
    `Against the saved run:\n${heading(saved)}`,
    ...(setting(saved) === setting(run)
      ? []
      : ["Its machine, Node or seed differs, so a change may not come from the code."]),
    saved.gauge
      ? `Fixed work took ${figure(driftSince(saved, run))} times as long as it did then. The verdicts allow for that.`
      : "It was timed without rounds, so only a large change shows. Save a new one.",
    table(["Case", "ns before", "ns now", "Ratio", "Verdict"], rows),
  ];
}

export function formatReport(run: BenchRun, saved?: BenchRun): string {
  const blocks = [
    heading(run),
    ...strategiesSection(run.games),
    ...growthSection(run.games),
    ...uncheckedNotes(run.games),
    ...lookupsSection(run.lookups ?? []),
    ...throughputSection(run.throughput),
    ...(run.peers ? peersSection(run.peers) : []),
    ...(saved ? changesSection(saved, run) : []),
  ];
  return `${blocks.join("\n\n")}\n`;
}
