// `@halve/core/check`: what Halve's other packages need beyond the public entry.

export * from "./bugs.ts";
export * from "./returned.ts";
export * from "./search/case.ts";
export * from "./search/contracts.ts";
export * from "./search/failure.ts";
export * from "./search/mark.ts";
export * from "./search/recording.ts";
export * from "./search/run.ts";
export * from "./strategy/faults.ts";
export * from "./strategy/game.ts";
export * from "./strategy/plan.ts";
export * from "./strategy/report.ts";
