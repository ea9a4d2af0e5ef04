import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { classics, formatCount } from "@halve/core";
import { redrawStatus } from "@halve/node/terminal";
import { inOwnProcess, secondsTaken } from "../isolate.ts";
import { type Peers, timingOf } from "../results/index.ts";
import { type Entrant, runRounds } from "../rounds.ts";
import { type Baseline, prepareBaselines, runBaseline } from "./baselines.ts";

interface Peer extends Entrant {
  readonly peer: string;
  readonly times: readonly number[];
}

const COMPARISON_TRIALS = 100_000_000;
const MEMORY_TRIALS = [50_000_000, 500_000_000];

function timePlayed(baselines: readonly Baseline[], seed: number): Peers["played"] {
  const rows = classics.map(({ id, name }) => {
    const entrant = (peer: string, measure: () => number): Peer => {
      const times: number[] = [];
      return { peer, times, sample: () => times.push(measure()) };
    };
    const peers = [
      entrant("Halve", () => inOwnProcess(`simulator/${id}`, "simulator", { id, seed })),
      ...baselines.map((baseline) => {
        const games = baseline.gamesPerSample;
        return entrant(baseline.name, () => (runBaseline(baseline, id, games, seed) * 1e9) / games);
      }),
    ];
    return { strategy: id, name, peers };
  });
  runRounds(rows.flatMap(({ peers }) => peers));
  return rows.map(({ peers, ...row }) => ({
    ...row,
    nsPerGame: Object.fromEntries(peers.map(({ peer, times }) => [peer, timingOf(times)])),
  }));
}

function compare(trials: number, threads: number, seed: number): number {
  redrawStatus(`Running ${formatCount(trials)} trials, threads: ${threads}`);
  return inOwnProcess("comparison", "comparison", { trials, threads, tally: true, seed });
}

function timeComparison(c: Baseline | undefined, seed: number): Peers["comparison"] {
  const trials = COMPARISON_TRIALS;
  const onThreads = (threads: number): number => secondsTaken(() => compare(trials, threads, seed));
  redrawStatus(`Running ${formatCount(trials)} trials in C`);
  const seconds = {
    c: c ? secondsTaken(() => runBaseline(c, "all", trials, seed)) : null,
    oneThread: onThreads(1),
    twoThreads: availableParallelism() > 1 ? onThreads(2) : null,
  };
  return { trials, seconds };
}

function measureMemory(seed: number): Peers["memory"] {
  const threads = Math.min(2, availableParallelism());
  return MEMORY_TRIALS.map((trials) => ({
    trials,
    threads,
    peakMegabytes: compare(trials, threads, seed),
  }));
}

export function runPeers(seed: number): Peers {
  const folder = mkdtempSync(join(tmpdir(), "halve-bench-"));
  try {
    const { ready, skipped } = prepareBaselines(folder);
    return {
      versions: Object.fromEntries(ready.map(({ name, version }) => [name, version])),
      skipped,
      played: timePlayed(ready, seed),
      comparison: timeComparison(
        ready.find(({ name }) => name === "C"),
        seed,
      ),
      memory: measureMemory(seed),
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
