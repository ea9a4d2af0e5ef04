// One thread's part of a simulation.
import { createSimulator, type Histogram, type Job, type Strategy } from "@halve/core";
import { blockCount, trialsInBlock } from "@halve/core/analysis";
import type { Guard } from "../guard/serve.ts";
import { type StrategySource, withStrategies } from "../strategies.ts";

export interface Simulation<Source = StrategySource> {
  readonly sources: readonly Source[];
  readonly job: Job;
  readonly tally: boolean;
}

/** Takes blocks from `claimBlock` until they run out. */
export function playBlocks(
  strategies: readonly Strategy[],
  { job, tally }: Simulation,
  claimBlock: () => number,
  onPlayed: (trials: number) => void,
): Histogram[] {
  const simulator = createSimulator(strategies, job, { tally });
  for (let block = claimBlock(); block < blockCount(job); block = claimBlock()) {
    simulator.run(block);
    onPlayed(trialsInBlock(job, block));
  }
  return simulator.histograms();
}

/** The guard's job. Processes share no counter, so each takes every `poolSize`th block. */
export function playFiles(
  share: Simulation & { readonly member: number; readonly poolSize: number },
  guard: Guard,
): Promise<Histogram[]> {
  const { sources, job, member, poolSize } = share;
  let [blocks, trialsDone] = [0, 0];
  const claimBlock = (): number => member + poolSize * blocks++;
  const onPlayed = (trials: number): void => {
    trialsDone += trials;
    guard.progress(trialsDone / job.trials);
  };
  return withStrategies(sources, guard, async (load) =>
    playBlocks(await load(job.seed), share, claimBlock, onPlayed),
  );
}
