import { parentPort, workerData } from "node:worker_threads";
import { builtInStrategy } from "../strategies.ts";
import { playBlocks } from "./blocks.ts";
import type { SharedSimulation } from "./threads.ts";

const simulation: SharedSimulation = workerData;
const histograms = playBlocks(
  simulation.sources.map(builtInStrategy),
  simulation,
  () => Atomics.add(simulation.nextBlock, 0, 1),
  (trials) => Atomics.add(simulation.trialsDone, 0, BigInt(trials)),
);
parentPort?.postMessage(histograms);
