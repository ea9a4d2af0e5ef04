import { parentPort, workerData } from "node:worker_threads";
import { builtInStrategy } from "../guard/index.ts";
import type { BuiltInsOrder } from "./built-ins.ts";
import { playBlocks } from "./play-blocks.ts";

const { sources, work, nextBlock, trialsDone }: BuiltInsOrder = workerData;
const histograms = playBlocks(
  sources.map(builtInStrategy),
  work,
  () => Atomics.add(nextBlock, 0, 1),
  (trials) => Atomics.add(trialsDone, 0, BigInt(trials)),
);
parentPort?.postMessage(histograms);
