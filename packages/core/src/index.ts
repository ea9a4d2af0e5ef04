// The public entry. docs/library.md shows every value that it exports.

export {
  type ComparedStrategy,
  type Comparison,
  type ComparisonInput,
  type ComparisonSettings,
  comparisonOf,
  comparisonTable,
} from "./analysis/comparison.ts";
export { type AnalysisResult, analyze, exact } from "./analysis/exact/analyze.ts";
export { exactBudget } from "./analysis/exact/budget.ts";
export type { Analysis } from "./analysis/exact/tabulate.ts";
export { type ExactFigures, exactFigures, expectedGuesses } from "./analysis/figures.ts";
export {
  addInto,
  type Bar,
  barsOf,
  type Histogram,
  type Summary,
  summarize,
} from "./analysis/histogram.ts";
export { type Job, trialsProblem, workProblem } from "./analysis/job.ts";
export { type MeanSoFar, type RunningMeans, runningMeans } from "./analysis/running-means.ts";
export { type SampledFigures, sampledFigures } from "./analysis/sampled.ts";
export { type SimulateOptions, simulate } from "./analysis/simulate.ts";
export {
  createSimulator,
  type Method,
  type Simulator,
  type SimulatorOptions,
} from "./analysis/simulator.ts";
export { treeDepths } from "./analysis/tree-depths.ts";
export {
  type HeldOutMeans,
  type HeldOutOptions,
  heldOutMeans,
  heldOutProblem,
} from "./analysis/weights/held-out.ts";
export { optimalFor, optimalProblem } from "./analysis/weights/optimal.ts";
export { weightedDraw } from "./analysis/weights/weighted-draw.ts";
export { type Weights, weightedMean, weightsProblem } from "./analysis/weights/weights.ts";
export { type BugKind, bugs } from "./check/bugs.ts";
export {
  checkSearch,
  describeSearchInput,
  describeSearchReport,
  type SearchCheckOptions,
  type SearchFailure,
  type SearchInput,
  type SearchReport,
} from "./check/search/check-search.ts";
export type { SearchContract } from "./check/search/contracts.ts";
export type { Search } from "./check/search/running/subject.ts";
export { checkStrategy, type StrategyCheckOptions } from "./check/strategy/check-strategy.ts";
export type { GuesserFailure, GuesserReport } from "./check/strategy/report.ts";
export type { CheckPlan } from "./check/strategy/secrets.ts";
export { describeGuesserReport } from "./check/strategy/text.ts";
export { countOf, formatCount, formatMean, guessCount } from "./format.ts";
export type { Ask, Game, Line, Tone, Turn } from "./games/game.ts";
export { alphabet, lettersIn, placeOf } from "./games/letters/alphabet.ts";
export { type Level, levelFor } from "./games/letters/level.ts";
export { lettersGame } from "./games/letters/rules.ts";
export type { Stats } from "./games/letters/text.ts";
export type * from "./games/letters/types.ts";
export { noLimitGame } from "./games/no-limit/rules.ts";
export type * from "./games/no-limit/types.ts";
export { type Review, type ReviewedStep, reviewGame } from "./games/number/review.ts";
export { numberGame } from "./games/number/rules.ts";
export { describeMistake, describeScore } from "./games/number/text.ts";
export type * from "./games/number/types.ts";
export { expectedPoints, scoringSecrets, totalPoints } from "./games/points/expected.ts";
export { pointsGame } from "./games/points/rules.ts";
export { checkGuess, generateGuess, updatePoints } from "./games/points/scoring.ts";
export type * from "./games/points/types.ts";
export type { Refused } from "./games/refused.ts";
export { type Move, type Replay, replay } from "./games/replay.ts";
export type { Scorecard } from "./games/scorecard.ts";
export { solveGame } from "./games/solve/rules.ts";
export type * from "./games/solve/types.ts";
export { describeStep, type Label } from "./games/text.ts";
export { trialsGame } from "./games/trials/rules.ts";
export type * from "./games/trials/types.ts";
export { readList } from "./input/list.ts";
export { explainRefusal, type Reading, type Refusal } from "./input/reading.ts";
export { readWholeNumber } from "./input/whole-number.ts";
export { readChoice, readLetter, readYesNo } from "./input/words.ts";
export { limits } from "./limits.ts";
export { answerText, type Marking, markAnswer, type Question } from "./quiz/question.ts";
export { questionsFor, quizNames } from "./quiz/quizzes.ts";
export type { Result } from "./result.ts";
export { createRng, type Rng } from "./rng/rng.ts";
export { adversaryVerdict } from "./search/adversary.ts";
export { bestPossible, bestTotal, type Figures, isBestGuess, par } from "./search/par.ts";
export { play } from "./search/play.ts";
export {
  contains,
  defaultRange,
  numbersIn,
  type Range,
  rangeProblem,
  secretProblem,
  sizeOf,
} from "./search/range.ts";
export { judge, type Step, takeStep, type Verdict } from "./search/step.ts";
export { IllegalGuessError, type Strategy } from "./search/strategy.ts";
export { stepsOf, type Trace, TraceLimitError, trace } from "./search/trace.ts";
export { type CardSet, type CardTarget, cardSetsFor } from "./sheets/card-sets.ts";
export type {
  SheetPart,
  SheetTask,
  TableTask,
  Worksheet,
} from "./sheets/worksheet.ts";
export { worksheetsFor } from "./sheets/worksheets.ts";
export { type Compare, indexOf, lowerBound, upperBound } from "./sorted/bounds.ts";
export { firstTrue } from "./sorted/first-true.ts";
export { looksFor } from "./sorted/looks.ts";
export { unevenArray } from "./sorted/uneven-array.ts";
export { binary } from "./strategies/binary.ts";
export { bruteForce } from "./strategies/brute-force.ts";
export { byTen } from "./strategies/by-ten.ts";
export { type CatalogEntry, catalog, classics, findStrategy } from "./strategies/catalog.ts";
export { bestStep, stepBy, stepByFigures } from "./strategies/families/step-by.ts";
export { galloping } from "./strategies/galloping.ts";
export { random } from "./strategies/random.ts";
