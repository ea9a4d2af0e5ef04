export { classSizeProblem, limits, megabytes } from "./intake/limits.ts";
export { isLitter } from "./intake/names.ts";
export { readClass, readOneStudent } from "./intake/read-class.ts";
export type { Code, GivenFile, Student } from "./intake/student.ts";
export { printable } from "./printable.ts";
export {
  classCsv,
  classJson,
  feedbackText,
  feedbackZip,
  gradescopeResults,
} from "./results/formats.ts";
export {
  commonFailures,
  type MarkedStudent,
  outOf,
  remarksOn,
  scoreOf,
} from "./results/scores.ts";
