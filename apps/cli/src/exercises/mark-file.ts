import { brokenReport, type Report } from "@halve/judge";
import { type GuardOptions, readCode, runGuarded } from "@halve/node/guard";
import { NOTE_LENGTH, readNote } from "./note.ts";

const WORKER = new URL("./mark-file.worker.ts", import.meta.url);

export interface MarkOrder {
  readonly id: string;
  readonly path: string;
  readonly source: string;
}

/** The judge's report on a learner's file. Null if aborted. An unreadable file is a `FileError`. */
export async function markFile(
  id: string,
  path: string,
  options?: GuardOptions,
): Promise<Report | null> {
  const outcome = await runGuarded<MarkOrder, Report>(
    WORKER,
    { id, path, source: readCode(path) },
    { ...options, noteCount: NOTE_LENGTH },
  );
  if (outcome.kind === "aborted") return null;
  if (outcome.kind === "done") return outcome.result;
  return brokenReport({ line: null, message: outcome.message }, readNote(outcome.notes));
}
