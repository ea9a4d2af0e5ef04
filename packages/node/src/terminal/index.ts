export {
  CommandError,
  exitCodes,
  messageOf,
  rejectProblem,
  runCommand,
  UsageError,
  watchForInterrupt,
} from "./command.ts";
export { layOutTable, PAGE_WIDTH, paragraph, table, wrap } from "./layout.ts";
export { printJson, printLines, printNotice, waitForReader } from "./output.ts";
export { redrawStatus, startProgress, startStatus } from "./progress.ts";
