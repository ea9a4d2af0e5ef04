// `@halve/core/games`: what Halve's other packages need beyond the public entry.

export { line } from "./game.ts";
export { letterAt } from "./letters/alphabet.ts";
export { stageHas } from "./letters/stage.ts";
export { roundStats, summaryStats } from "./letters/text.ts";
export { isOpenEnded, openRange } from "./no-limit/secret.ts";
export { describeOpenStep } from "./no-limit/text.ts";
export { describeGain } from "./number/text.ts";
export { scoring } from "./points/scoring.ts";
export { openGuess } from "./solve/rules.ts";
export { describeClaim } from "./solve/text.ts";
export { describeLeft } from "./text.ts";
export { seedOfRun } from "./trials/rules.ts";
export { announceTable } from "./trials/text.ts";
