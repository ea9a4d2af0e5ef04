// `@halve/core/check`: what Halve's other packages need beyond the public entry.

export { isStackOverflow } from "./bugs.ts";
export { ForeignValue, numbersOf, quoted, written } from "./returned.ts";
export {
  type Case,
  type Contract,
  MIDDLING_LENGTHS,
  partsOf,
  searchSizes,
  VAST_LENGTHS,
} from "./search/case.ts";
export { largeInputs, smallInputs } from "./search/cases/arrays.ts";
export { firstTrueCase } from "./search/cases/tests.ts";
export type { Slip } from "./search/causes/in-every-run.ts";
export { type ArrayContract, contracts, only } from "./search/contracts.ts";
export { describeBreach, describeEnding, type Failure, type Terms } from "./search/failure.ts";
export { type Marking, markSearch, type SearchVerdict } from "./search/mark.ts";
export {
  type ArrayRow,
  arrayRow,
  hasPlace,
  type Part,
  type Row,
  type TestRow,
  virtualRow,
} from "./search/row.ts";
export { attempt, isRight } from "./search/running/attempt.ts";
export { boundsIn, writeVariables } from "./search/running/bounds.ts";
export { allowanceFor, type Ending, endingOf } from "./search/running/ending.ts";
export { type RecordedRun, record } from "./search/running/record.ts";
export type { Moment } from "./search/running/recording.ts";
export {
  type Observer,
  observerOf,
  plainSubject,
  type Subject,
  type Variables,
} from "./search/running/subject.ts";
export type { ArrayWatcher } from "./search/running/watched-array.ts";
export { describeAnswers, warnOfOverflow, warnOfReadingOutside, wrongOn } from "./search/text.ts";
export { type Lambda, writeCall, writeExpected } from "./search/write.ts";
export {
  causeInLimit,
  causeOfFraction,
  causeOfOverflow,
  causeOfStray,
  notFoundAfter,
  OPENING_GUESSES,
} from "./strategy/causes.ts";
export { checkGame } from "./strategy/check-game.ts";
export type { Secret } from "./strategy/game.ts";
export {
  defaultGuessLimit,
  type Fault,
  guesserFailure,
  guesserReport,
  sampledFindings,
} from "./strategy/report.ts";
export { cutOffNotes, planCheck, triedUntilFailure } from "./strategy/secrets.ts";
