import { type Histogram, summarize } from "../../analysis/histogram.ts";
import { trialsProblem } from "../../analysis/job.ts";
import { readWholeNumber } from "../../input/whole-number.ts";
import { limits } from "../../limits.ts";
import { defaultRange } from "../../search/range.ts";
import { classics } from "../../strategies/catalog.ts";
import { type Ask, askIn, type Game, type Turn } from "../game.ts";
import { yesOrNo } from "../questions.ts";
import { refusalEvents } from "../refused.ts";
import { rngForRound } from "../round-rng.ts";
import { describe, prompts, requestAgain } from "./text.ts";
import type { TrialsEvent, TrialsSetup, TrialsState } from "./types.ts";

type TrialsTurn = Turn<TrialsState, TrialsEvent>;

function askOf(state: TrialsState): Ask {
  if (state.phase === "running") {
    return { kind: "simulation", job: state.job, strategyIds: classics.map(({ id }) => id) };
  }
  return askIn(state.phase, prompts);
}

function turn(state: TrialsState, ...events: readonly TrialsEvent[]): TrialsTurn {
  return { state, events, ask: askOf(state) };
}

function start(setup: TrialsSetup): TrialsTurn {
  return turn({ setup, phase: "count", runs: 0 });
}

/** The first run uses the seed itself, so that it matches any other simulation with that seed. */
export function seedOfRun({ setup, runs }: Pick<TrialsState, "setup" | "runs">): number {
  return runs === 0 ? setup.seed : rngForRound(setup.seed, runs).int(1, limits.wholeNumber);
}

function takeCount(state: TrialsState, line: string): TrialsTurn {
  const trials = readWholeNumber(line);
  if (!trials.ok) return turn(state, ...refusalEvents(trials.refusal));
  const message = trialsProblem(trials.value);
  if (message !== null) return turn(state, { kind: "refused", message });

  const job = { range: defaultRange, trials: trials.value, seed: seedOfRun(state) };
  return turn({ ...state, phase: "running", job });
}

function resume(state: TrialsState, histograms: readonly Histogram[] | null): TrialsTurn {
  if (state.phase !== "running") throw new Error("The game did not ask for a simulation.");
  const { setup, runs, job } = state;
  if (histograms === null) return turn({ setup, phase: "count", runs }, { kind: "stopped" });

  const rows = classics.map(({ id, name }, index) => {
    const histogram = histograms[index] ?? {};
    return { id, name, mean: summarize(histogram).mean, histogram };
  });
  return turn(
    { setup, phase: "again", runs: runs + 1 },
    { kind: "table", trials: job.trials, rows },
  );
}

function quit({ setup, runs }: TrialsState): TrialsTurn {
  return turn({ setup, phase: "over", runs });
}

function answer(state: TrialsState, line: string): TrialsTurn {
  if (state.phase === "count") return takeCount(state, line);
  if (state.phase !== "again") return turn(state);
  const again = yesOrNo(line, requestAgain);
  if (!again.ok) return turn(state, ...again.events);
  return again.value ? turn({ ...state, phase: "count" }) : quit(state);
}

export const trialsGame: Required<Game<TrialsSetup, TrialsState, TrialsEvent>> = {
  start,
  answer,
  resume,
  quit,
  describe,
};
