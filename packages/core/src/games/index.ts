// `@halve/core/games`: what Halve's other packages need beyond the public entry.

export { letterAt } from "./alphabet.ts";
export { line } from "./game.ts";
export { roundStats, stageHas, summaryStats } from "./letters.ts";
export { describeOpenStep, isOpenEnded, openRange } from "./no-limit.ts";
export { describeGain } from "./number.ts";
export { scoring } from "./points.ts";
export { describeLeft } from "./prompts.ts";
export { describeClaim, openGuess } from "./solve.ts";
export { announceTable, seedOfRun } from "./trials.ts";
