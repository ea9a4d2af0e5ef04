import { describeMistake, type Mistake } from "@halve/judge";
import { explainThrown, Scope, seedMathRandom } from "@halve/judge/javascript";
import { type Cells, THIS_CELL } from "../../protocol.ts";
import type { Display } from "../display.ts";
import { announce } from "../send.ts";
import { namesFor } from "./names.ts";

/** "Line 3: x is not defined". A line of any cell but the one `shown` is named, and not marked. */
export function mistakeIn(thrown: unknown, shown: string, running: string = shown): Mistake {
  const { piece, line, message } = explainThrown(thrown);
  const cell = piece ?? running;
  if (line === null || cell === shown) return { line, message: describeMistake({ line, message }) };
  return { line: null, message: `Line ${line} of the cell “${cell}”: ${message}` };
}

interface Prepared {
  readonly scope: Scope;
  readonly earlierErrors: readonly string[];
}

/** Runs the earlier cells in silence, so that all is ready for the cell itself. */
export function prepare({ earlier, cell }: Cells, display: Display): Prepared {
  const scope = new Scope(namesFor(display));
  const wasOn = display.isOn;
  display.isOn = false;
  const earlierErrors = earlier.flatMap(({ name, code }) => {
    announce({ task: `The earlier cell “${name}”` });
    seedMathRandom(name);
    try {
      scope.run(name, code);
      return [];
    } catch (thrown) {
      return [mistakeIn(thrown, cell.name, name).message];
    }
  });
  display.isOn = wasOn;
  announce({ task: THIS_CELL });
  seedMathRandom(cell.name);
  return { scope, earlierErrors };
}
