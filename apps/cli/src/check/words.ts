// Which of the words after `halve check` are Halve's own, and which are a program's.
import { isCodeFile } from "@halve/node/loader";
import { Command, type ParseOptionsResult } from "commander";

/** Keeps a program's words from commander, which would take their options for its own. */
export class CheckCommand extends Command {
  programWords: readonly string[] = [];

  override parseOptions(typed: string[]): ParseOptionsResult {
    const end = this.#endOfOwnWords(typed);
    this.programWords = typed.slice(typed[end] === "--" ? end + 1 : end);
    return super.parseOptions(typed.slice(0, end));
  }

  /** PowerShell drops a `--`, so the first word that is no option can start a program too. */
  #endOfOwnWords(typed: readonly string[]): number {
    const dashes = typed.includes("--") ? typed.indexOf("--") : typed.length;
    for (const [index, word] of typed.slice(0, dashes).entries()) {
      if (/^--exercise(=|$)/.test(word)) break;
      if (word.startsWith("-") || this.#takesValue(typed[index - 1])) continue;
      return isCodeFile(word) ? dashes : index;
    }
    return dashes;
  }

  #takesValue(flag: string | undefined): boolean {
    return this.options.some(({ long, required }) => required && long === flag);
  }
}
