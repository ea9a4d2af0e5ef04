export { advisedIn, type ProgramLanguage } from "./advice.ts";
export { readNumberField } from "./fields.ts";
export { mark, replayTyped } from "./mark.ts";
export {
  defaultPatience,
  endsInGuess,
  floodAfter,
  type Match,
  MOST_UNASKED_LINES,
  type ProgramEvent,
  type Rules,
  referee,
  secondsAllowed,
  splitGuesses,
  startMatch,
} from "./programs/referee.ts";
export {
  completedMatch,
  describeProgramReport,
  endsCheck,
  failedMatch,
  longestAfter,
  longestAgainstAdversary,
  type MatchOutcome,
  MOST_SECRETS,
  type ProgramReport,
  planProgramCheck,
  programReport,
} from "./programs/report.ts";
export { exampleOf } from "./replay/of-search.ts";
export type { Box, Replay, ReplayStep } from "./replay/replay.ts";
export { brokenReport, describeReport, type Report } from "./report.ts";
export { describeMistake, type Mistake, type Program, type Runtime } from "./runtime.ts";
export type { Field, Form, SearchTask, Task } from "./task.ts";
