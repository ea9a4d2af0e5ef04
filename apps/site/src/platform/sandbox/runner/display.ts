import { formatCount } from "@halve/core";
import { type Output, outputLimits } from "../output.ts";
import { send } from "./send.ts";

const FLOOD = `Stopped: a cell can show at most ${outputLimits.outputs} things, and ${formatCount(outputLimits.characters)} characters of text.`;

/** Where a cell's outputs go. While it is off, they go nowhere. */
export class Display {
  isOn: boolean;
  private outputs = 0;
  private characters = 0;
  private isFlooded = false;

  constructor({ isOn } = { isOn: true }) {
    this.isOn = isOn;
  }

  /** One output too many ends the request, even if the cell catches every error. */
  emit(output: Output): void {
    if (!this.isOn || this.isFlooded) return;
    if (output.kind === "text") this.characters += output.text.length;
    this.isFlooded =
      ++this.outputs > outputLimits.outputs || this.characters > outputLimits.characters;
    if (this.isFlooded) send({ kind: "failed", line: null, message: FLOOD, isSpent: true });
    else send({ kind: "output", output });
  }
}
