import type { LettersStage } from "./types.ts";

const firstStageWith = { stats: 2, playAgain: 3, summary: 4 } as const;

/** Each stage includes those before it. */
export function stageHas(stage: LettersStage, feature: keyof typeof firstStageWith): boolean {
  return stage >= firstStageWith[feature];
}
