import { countOf, formatCount } from "@halve/core";
import { paragraph, table } from "@halve/node/terminal";
import { figure, type Run, spread, type ThroughputCase } from "../results/index.ts";
import { changesSince, driftSince } from "../saved/changes.ts";
import { growthSection, strategiesSection, uncheckedNotes } from "./games.ts";
import { lookupsSection } from "./lookups.ts";
import { peersSection } from "./peers.ts";

function setting({ machine, node, seed }: Run): string {
  const processor = `${machine.cpu}, ${countOf(machine.threads, "thread")}, ${machine.platform}`;
  return `${paragraph(processor)}\nNode ${node}, seed ${seed}`;
}

function heading(run: Run): string {
  return `${setting(run)}, ${run.date.slice(0, "YYYY-MM-DD".length)}`;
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

function changesSection(saved: Run, run: Run): string[] {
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

export function formatReport(run: Run, saved?: Run): string {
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
