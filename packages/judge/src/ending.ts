import { describeEnding, type Ending } from "@halve/core/check";
import type { Mistake, Program } from "./runtime.ts";

/** How a call ended, in a sentence. Only its language knows where an error was thrown. */
export function explainEnding(program: Program, ending: Ending): Mistake {
  if (ending.kind !== "threw") return { line: null, message: describeEnding(ending) };
  const { line, message, advice = null } = program.explain(ending.thrown);
  const place = line === null ? "" : ` on line ${line}`;
  const verb = program.language === "python" ? "raised" : "threw";
  return { line, message: `It ${verb} an error${place}: ${message}`, advice };
}
