import { countOf, formatCount } from "@halve/core";
import { paragraph, table } from "@halve/node/terminal";
import { figure, type Peers, relativeTime } from "../results/index.ts";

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

export function peersSection(peers: Peers): string[] {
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
