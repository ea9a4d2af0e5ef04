// The public entry. docs/library.md shows every value that it exports.

export {
  type ComparedStrategy,
  type Comparison,
  type ComparisonInput,
  type ComparisonSettings,
  comparisonOf,
  comparisonTable,
} from "./analysis/comparison.ts";
export { exactBudget } from "./analysis/draws.ts";
export {
  type Analysis,
  type AnalysisResult,
  analyze,
  type ExactFigures,
  exact,
  exactFigures,
  expectedGuesses,
} from "./analysis/exact.ts";
export {
  type HeldOutMeans,
  type HeldOutOptions,
  heldOutMeans,
  heldOutProblem,
} from "./analysis/held-out.ts";
export {
  addInto,
  type Bar,
  barsOf,
  type Histogram,
  type SampledFigures,
  type Summary,
  sampledFigures,
  summarize,
} from "./analysis/histogram.ts";
export { type Job, trialsProblem, workProblem } from "./analysis/job.ts";
export { optimalFor, optimalProblem } from "./analysis/optimal.ts";
export {
  createSimulator,
  type MeanSoFar,
  type Method,
  type RunningMeans,
  runningMeans,
  type SimulateOptions,
  type Simulator,
  type SimulatorOptions,
  simulate,
  weightedDraw,
} from "./analysis/simulator.ts";
export { treeDepths } from "./analysis/tree.ts";
export { type Weights, weightedMean, weightsProblem } from "./analysis/weights.ts";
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
export type { Search } from "./check/search/run.ts";
export { checkStrategy, type StrategyCheckOptions } from "./check/strategy/check-strategy.ts";
export type { CheckPlan } from "./check/strategy/plan.ts";
export {
  describeGuesserReport,
  type GuesserFailure,
  type GuesserReport,
} from "./check/strategy/report.ts";
export { countOf, formatCount, formatMean, guessCount } from "./format.ts";
export { alphabet, lettersIn, placeOf } from "./games/alphabet.ts";
export {
  type Ask,
  type Game,
  type Line,
  type Move,
  type Replay,
  replay,
  type Tone,
  type Turn,
} from "./games/game.ts";
export {
  type LettersEvent,
  type LettersRound,
  type LettersSetup,
  type LettersStage,
  type LettersState,
  type Level,
  lettersGame,
  levelFor,
  type Stats,
} from "./games/letters.ts";
export {
  type NoLimitEvent,
  type NoLimitSetup,
  type NoLimitState,
  noLimitGame,
} from "./games/no-limit.ts";
export {
  describeMistake,
  describeScore,
  type NumberEvent,
  type NumberSetup,
  type NumberState,
  numberGame,
  type Review,
  type ReviewedStep,
  reviewGame,
} from "./games/number.ts";
export {
  checkGuess,
  expectedPoints,
  generateGuess,
  type PointsEvent,
  type PointsResult,
  type PointsSetup,
  type PointsState,
  pointsGame,
  scoringSecrets,
  totalPoints,
  updatePoints,
} from "./games/points.ts";
export { describeStep, type Label, type Refused } from "./games/prompts.ts";
export type { Scorecard } from "./games/rounds.ts";
export {
  type Contradiction,
  type SolveEvent,
  type SolveSetup,
  type SolveState,
  solveGame,
} from "./games/solve.ts";
export {
  type TrialsEvent,
  type TrialsRow,
  type TrialsSetup,
  type TrialsState,
  type TrialsTable,
  trialsGame,
} from "./games/trials.ts";
export {
  explainRefusal,
  type Reading,
  type Refusal,
  readChoice,
  readLetter,
  readList,
  readWholeNumber,
  readYesNo,
} from "./input/readers.ts";
export { limits } from "./limits.ts";
export { answerText, type Marking, markAnswer, type Question } from "./quiz/question.ts";
export { questionsFor, quizNames } from "./quiz/quizzes.ts";
export type { Result } from "./result.ts";
export { createRng, type Rng } from "./rng/rng.ts";
export { bestPossible, bestTotal, type Figures, isBestGuess, par } from "./search/par.ts";
export {
  contains,
  defaultRange,
  numbersIn,
  type Range,
  rangeProblem,
  secretProblem,
  sizeOf,
} from "./search/range.ts";
export { adversaryVerdict, judge, type Step, takeStep, type Verdict } from "./search/step.ts";
export {
  IllegalGuessError,
  play,
  type Strategy,
  stepsOf,
  type Trace,
  TraceLimitError,
  trace,
} from "./search/strategy.ts";
export { type CardSet, type CardTarget, cardSetsFor } from "./sheets/card-sets.ts";
export {
  type SheetPart,
  type SheetTask,
  type TableTask,
  type Worksheet,
  worksheetsFor,
} from "./sheets/worksheets.ts";
export { type Compare, firstTrue, indexOf, lowerBound, upperBound } from "./sorted/bounds.ts";
export { looksFor, unevenArray } from "./sorted/looks.ts";
export { binary } from "./strategies/binary.ts";
export { bruteForce } from "./strategies/brute-force.ts";
export { byTen } from "./strategies/by-ten.ts";
export { type CatalogEntry, catalog, classics, findStrategy } from "./strategies/catalog.ts";
export { galloping } from "./strategies/galloping.ts";
export { random } from "./strategies/random.ts";
export { bestStep, stepBy, stepByFigures } from "./strategies/step-by.ts";
