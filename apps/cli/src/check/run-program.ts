import { type ProgramReport, planProgramCheck, type Rules } from "@halve/judge";
import { startProgress } from "@halve/node/terminal";
import { checkProgram } from "./check-program.ts";
import { type CommandLine, endGroupsWithThisProcess } from "./process-group.ts";

const PROGRESS_MILLISECONDS = 250;

/** `checkProgram` with progress on stderr, which keeps moving while a program is silent. */
export async function runProgramCheck(
  command: CommandLine,
  rules: Rules,
  signal: AbortSignal,
): Promise<ProgramReport | null> {
  endGroupsWithThisProcess();
  const progress = startProgress(planProgramCheck(rules).games, "games");
  let gamesDone = 0;
  const timer = setInterval(() => progress.update(gamesDone), PROGRESS_MILLISECONDS);
  try {
    return await checkProgram(command, rules, signal, (count) => {
      gamesDone = count;
    });
  } finally {
    clearInterval(timer);
    progress.clear();
  }
}
