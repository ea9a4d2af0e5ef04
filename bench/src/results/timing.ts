import { Bench } from "tinybench";

const WARM_UP_BATCHES = 3;
const BATCHES = 7;

function now(): number {
  return performance.now();
}

function millisecondsOf(work: () => void): number {
  const start = now();
  work();
  return now() - start;
}

/**
 * The nanoseconds that one call of `work` takes here, as the median of a few batches.
 * A batch repeats the call until it outlasts `batchMs`, which must be many ticks of the clock.
 */
export function timeCall(work: () => void, batchMs: number, onBatch?: () => void): number {
  let calls = 1;
  const batch = (): void => {
    onBatch?.();
    for (let call = 0; call < calls; call++) work();
  };
  for (let warmUp = 0; warmUp < WARM_UP_BATCHES; warmUp++) {
    while (millisecondsOf(batch) < batchMs) calls *= 2;
  }

  const bench = new Bench({ now, time: 0, iterations: BATCHES, warmup: false, throws: true });
  const result = bench.add("batch", batch, { async: false }).runSync()[0]?.result;
  if (result?.state !== "completed") throw new Error("The benchmark did not complete.");
  return (result.latency.p50 * 1e6) / calls;
}
