export { CANNOT_RUN, type Connection, Host, type Transport, withTimeout } from "./host.ts";
export { markExercise } from "./mark-exercise.ts";
export * from "./protocol.ts";
export { type ExerciseCells, type JudgeContext, type JudgeJobs, judgeJobs } from "./table.ts";
