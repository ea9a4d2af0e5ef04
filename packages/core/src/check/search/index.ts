export {
  type Case,
  type Contract,
  MIDDLING_LENGTHS,
  partsOf,
  searchSizes,
  VAST_LENGTHS,
} from "./case.ts";
export { largeInputs, smallInputs } from "./cases/arrays.ts";
export { firstTrueCase } from "./cases/tests.ts";
export type { Slip } from "./causes/in-every-run.ts";
export { type ArrayContract, contracts, only } from "./contracts.ts";
export { describeBreach, describeEnding, type Failure, type Terms } from "./failure.ts";
export { type Marking, markSearch, type SearchVerdict } from "./mark.ts";
export {
  type ArrayRow,
  arrayRow,
  hasPlace,
  type Part,
  type Row,
  type TestRow,
  virtualRow,
} from "./row.ts";
export { attempt, isRight } from "./running/attempt.ts";
export { boundsIn, writeVariables } from "./running/bounds.ts";
export { allowanceFor, type Ending, endingOf } from "./running/ending.ts";
export { type RecordedRun, record } from "./running/record.ts";
export type { Moment } from "./running/recording.ts";
export {
  type Observer,
  observerOf,
  plainSubject,
  type Subject,
  type Variables,
} from "./running/subject.ts";
export type { ArrayWatcher } from "./running/watched-array.ts";
export { describeAnswers, warnOfOverflow, warnOfReadingOutside, wrongOn } from "./text.ts";
export { type Lambda, writeCall, writeExpected } from "./write.ts";
