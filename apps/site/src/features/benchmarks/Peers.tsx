import { figure, type Peers, relativeTime } from "@halve/bench/results";
import { formatCount } from "@halve/core";
import type { JSX } from "preact";
import { DataTable } from "../../ui/figures/DataTable.tsx";

interface Props {
  readonly peers: Peers | null;
}

function NotMeasured(): JSX.Element {
  return (
    <p class="note">
      The saved run has no such figures: it was recorded without <code>--peers</code>.
    </p>
  );
}

export function PeersPlayed({ peers }: Props): JSX.Element {
  if (peers === null) return <NotMeasured />;
  const languages = Object.keys(peers.versions);
  const rows = peers.played.map(({ name, nsPerGame }) => [
    name,
    ...languages.map((language) => relativeTime(nsPerGame[language], nsPerGame.Halve)),
  ]);
  const notes = [
    ...Object.entries(peers.versions).map(([name, version]) => `${name}: ${version}.`),
    ...peers.skipped.map(({ name, reason }) => `Skipped ${name}: ${reason}.`),
  ];
  return (
    <div class="demo stack">
      <DataTable
        caption="Time to play every game, where Halve takes 1. Less is quicker."
        columns={["Strategy", ...languages]}
        rows={rows}
      />
      <p class="note">{notes.join(" ")}</p>
    </div>
  );
}

export function PeersTallied({ peers }: Props): JSX.Element {
  if (peers === null) return <NotMeasured />;
  const { trials, seconds } = peers.comparison;
  return (
    <div class="demo">
      <DataTable
        caption={`${formatCount(trials)} trials, from start to exit, timed once`}
        columns={["Program", "Threads", "Seconds"]}
        rows={[
          ["C, played", "1", figure(seconds.c)],
          ["Halve, tallied", "1", figure(seconds.oneThread)],
          ["Halve, tallied", "2", figure(seconds.twoThreads)],
        ]}
      />
    </div>
  );
}
