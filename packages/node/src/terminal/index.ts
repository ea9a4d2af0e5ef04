export {
  CommandError,
  exitCodes,
  messageOf,
  rejectProblem,
  UsageError,
  watchForInterrupt,
} from "./exit.ts";
export { layOutTable, PAGE_WIDTH, paragraph, table, wrap } from "./layout.ts";
export { printJson, printLines, printNotice, waitForReader } from "./output.ts";
export { redrawStatus, startProgress, startStatus } from "./progress.ts";
export { runCommand } from "./run-command.ts";
