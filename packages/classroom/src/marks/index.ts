// An entry of its own: what a page or a table needs, with none of the code that marks.
export {
  type AssignmentId,
  assignmentIds,
  assignments,
  checksOf,
  isAssignment,
} from "./assignments.ts";
export {
  type Check,
  type CheckResult,
  type Marks,
  type Transcript,
  type TranscriptLine,
  unmarked,
} from "./marks.ts";
