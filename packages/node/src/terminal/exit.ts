export const exitCodes = { success: 0, failedCheck: 1, badUsage: 2, interrupted: 130 } as const;

/** Ends a command with one message, and no stack trace. */
export class CommandError extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: number) {
    super(message);
    this.exitCode = exitCode;
  }
}

/** A mistake in what the user asked for. */
export class UsageError extends CommandError {
  constructor(message: string) {
    super(message, exitCodes.badUsage);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Ends the command if one of core's checks found a problem. */
export function rejectProblem(problem: string | null | undefined): void {
  if (problem) throw new UsageError(problem);
}

/** Turns Ctrl-C into a signal, so that a command can wind up. A second Ctrl-C ends it outright. */
export function watchForInterrupt(): AbortSignal {
  const controller = new AbortController();
  process.once("SIGINT", () => {
    process.exitCode = exitCodes.interrupted;
    controller.abort();
  });
  return controller.signal;
}
