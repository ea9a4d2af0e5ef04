import { describeThrown, FileError } from "../files/file-error.ts";
import { type GuardOptions, runGuarded } from "../run/run.ts";
import type { Stop } from "../run/stop.ts";
import type { StrategiesOrder, StrategiesReply } from "./serve.ts";
import type { StrategySource } from "./source.ts";

/** A file that the guard had to stop. */
export class StoppedFileError extends FileError {
  readonly stop: Stop;

  constructor(path: string, stop: Stop) {
    super(path, stop.kind === "threw" ? describeThrown(path, stop.thrown) : stop.message);
    this.stop = stop;
  }
}

function suspectsIn(sources: readonly StrategySource[], { task }: Stop): string {
  const suspects = sources.filter((_, index) => task === null || index === task);
  return suspects.flatMap((source) => (source.kind === "file" ? [source.path] : [])).join(" or ");
}

/**
 * Runs `script`, which calls `serveStrategies`, under the guard. The result is null if aborted.
 * A file that cannot be loaded, throws or is stopped becomes a `FileError`.
 */
export async function runStrategies<Input, Result>(
  script: URL,
  sources: readonly StrategySource[],
  input: Input,
  options?: GuardOptions,
): Promise<Result | null> {
  const outcome = await runGuarded<StrategiesOrder<Input>, StrategiesReply<Result>>(
    script,
    { sources, input },
    options,
  );
  if (outcome.kind === "aborted") return null;
  if (outcome.kind !== "done") throw new StoppedFileError(suspectsIn(sources, outcome), outcome);
  const reply = outcome.result;
  if (reply.kind === "bad-file") throw new FileError(reply.path, reply.problem);
  return reply.result;
}
