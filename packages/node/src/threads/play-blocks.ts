import { createSimulator, type Histogram, type Job, type Strategy } from "@halve/core";
import { blockCount, trialsInBlock } from "@halve/core/analysis";

export interface Work {
  readonly job: Job;
  readonly tally: boolean;
}

/** Plays one thread's part of a job, taking blocks from `claimBlock` until they run out. */
export function playBlocks(
  strategies: readonly Strategy[],
  { job, tally }: Work,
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
