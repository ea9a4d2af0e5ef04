// What a strategy file that does not pass shows only to a host that has the file.
import type { GuesserReport } from "@halve/core";
import { guesserFailure } from "@halve/core/check";
import { advisedIn, describeMistake } from "@halve/judge";
import { findFloorDivision } from "@halve/judge/javascript";
import { describeThrown } from "@halve/node/guard";
import { isPython, readSource } from "@halve/node/loader";

export function explainedByFile(
  report: GuesserReport,
  path: string,
  thrown: unknown,
): GuesserReport {
  const language = isPython(path) ? "python" : "javascript";
  const mistake = language === "javascript" ? findFloorDivision(readSource(path)) : null;
  const suspect = mistake && describeMistake(mistake);
  const { failure, notes } = report;
  if (failure === null) return suspect ? { ...report, notes: [...notes, suspect] } : report;

  const { kind, secret, guesses, cause } = advisedIn(language, failure);
  const happened = kind === "throws" ? describeThrown(path, thrown) : failure.happened;
  const told = guesserFailure({ kind, happened, cause: suspect ?? cause }, secret, guesses);
  return { ...report, failure: { ...failure, ...told } };
}
