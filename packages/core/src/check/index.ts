// `@halve/core/check`: what Halve's other packages need beyond the public entry.

export { isStackOverflow } from "./bugs.ts";
export { ForeignValue, numbersOf, quoted, written } from "./returned.ts";
export {
  type ArrayRow,
  arrayRow,
  type Case,
  type Contract,
  hasPlace,
  type Lambda,
  MIDDLING_LENGTHS,
  type Part,
  partsOf,
  type Row,
  searchSizes,
  type TestRow,
  VAST_LENGTHS,
  virtualRow,
  writeCall,
  writeExpected,
} from "./search/case.ts";
export {
  type ArrayContract,
  contracts,
  firstTrueCase,
  largeInputs,
  only,
  smallInputs,
} from "./search/contracts.ts";
export {
  describeBreach,
  describeEnding,
  type Failure,
  type Slip,
  type Terms,
} from "./search/failure.ts";
export {
  describeAnswers,
  type Marking,
  markSearch,
  type SearchVerdict,
  warnOfOverflow,
  warnOfReadingOutside,
  wrongOn,
} from "./search/mark.ts";
export {
  boundsIn,
  type Moment,
  type RecordedRun,
  record,
  writeVariables,
} from "./search/recording.ts";
export {
  type ArrayWatcher,
  allowanceFor,
  attempt,
  type Ending,
  endingOf,
  isRight,
  type Observer,
  observerOf,
  plainSubject,
  type Subject,
  type Variables,
} from "./search/run.ts";
export {
  causeInLimit,
  causeOfFraction,
  causeOfOverflow,
  causeOfStray,
  notFoundAfter,
  OPENING_GUESSES,
} from "./strategy/faults.ts";
export { checkGame, type Secret } from "./strategy/game.ts";
export { cutOffNotes, planCheck, triedUntilFailure } from "./strategy/plan.ts";
export {
  defaultGuessLimit,
  type Fault,
  guesserFailure,
  guesserReport,
  sampledFindings,
} from "./strategy/report.ts";
