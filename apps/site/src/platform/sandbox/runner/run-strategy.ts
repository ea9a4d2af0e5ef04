import { createRng, numbersIn, type Strategy, sizeOf, trace } from "@halve/core";
import { runExperiment } from "../../workers/experiment.ts";
import type { Games, OwnExperiment, Requests } from "../protocol.ts";
import type { Engine } from "./engine.ts";
import { CodeFailure } from "./failure.ts";
import { announce, heartbeat } from "./send.ts";

const YOUR_STRATEGY = "Your strategy";
const GUESSES_PER_CLOCK_READ = 64;

export function playEverySecret(engine: Engine, request: Requests["games"]): Games {
  const { id, cell, range, seed } = request;
  let opening = "";
  announce({ task: YOUR_STRATEGY });
  try {
    const { strategy } = engine.loadStrategy(request, seed);
    return numbersIn(range).map((secret, index) => {
      const task = `On the secret ${secret}, your strategy`;
      opening = `${task} went wrong. `;
      announce({ task, fraction: index / sizeOf(range) });
      return trace(strategy, secret, range, createRng(seed, id)).guesses;
    });
  } catch (thrown) {
    const { line, message } = engine.mistakeIn(thrown, cell.name);
    throw new CodeFailure({ line, message: opening + message });
  }
}

/** Signs of life come from between guesses, so a long job is not taken for an endless loop. */
export async function experimentOn(
  engine: Engine,
  request: Requests["experiment"],
): Promise<OwnExperiment> {
  const { id, name, cell, settings } = request;
  let fraction = 0;
  let guesses = 0;
  const beat = heartbeat(() => ({ task: YOUR_STRATEGY, fraction }));
  announce({ task: YOUR_STRATEGY });
  try {
    const { strategy: written, functionName } = engine.loadStrategy(request, settings.seed);
    const strategy: Strategy = (low, high, range, rng) => {
      if (++guesses % GUESSES_PER_CLOCK_READ === 0) beat();
      return written(low, high, range, rng);
    };
    const experiment = await runExperiment([{ id, name, strategy }], settings, (done) => {
      fraction = done;
    });
    return { ...experiment, functionName };
  } catch (thrown) {
    throw new CodeFailure(engine.mistakeIn(thrown, cell.name));
  }
}
