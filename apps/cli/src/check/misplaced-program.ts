import { FileError, readTextFile } from "@halve/node/files";
import { isCodeFile, isPython } from "@halve/node/loader";
import { IS_WINDOWS } from "./command-line.ts";

/** A strategy is given all that it needs as arguments. Only a program reads answers. */
const READS_INPUT = /\b(stdin|readline|input\(|readFileSync\(0|readSync\(0)/;
/** Beside such a function, `input()` is only the learner's way to try it. */
const PYTHON_STRATEGY = /^def strategy\b/m;
const JAVASCRIPT_STRATEGY = /^export default\b|\b(function|const|let) strategy\b/m;

export const PYTHON = IS_WINDOWS ? "py" : "python3";

const asTyped = (path: string): string => (/\s/.test(path) ? `"${path}"` : path);

/** Why a program left without a guess, if it is a strategy file with an interpreter in front. */
export function misplacedStrategyProblem([name, path]: readonly string[]): string | null {
  if (path === undefined || !isCodeFile(path)) return null;
  const reading = readTextFile(path);
  const strategy = isPython(path) ? PYTHON_STRATEGY : JAVASCRIPT_STRATEGY;
  if (!reading.ok || !strategy.test(reading.value)) return null;
  return `The file defines a strategy, but plays no game. To check the strategy, leave out ${name}: halve check ${asTyped(path)}`;
}

/** Refuses a file that has failed as a strategy, if it reads its input as a guesser program does. */
export function refuseMisplacedProgram(path: string, problem: string): void {
  const reading = readTextFile(path);
  if (!reading.ok || !READS_INPUT.test(reading.value) || PYTHON_STRATEGY.test(reading.value))
    return;
  throw new FileError(
    path,
    "It reads its input, as a program that plays a whole game does. To check it as one, use:\n" +
      `  halve check -- ${isPython(path) ? PYTHON : "node"} ${asTyped(path)}\n` +
      `It does not work as a strategy file. ${problem.split("\n")[0]}`,
  );
}
