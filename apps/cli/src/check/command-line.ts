// The command line of a program to check: which words are its own, and the file and language they name.
import { existsSync, statSync } from "node:fs";
import { basename, posix, win32 } from "node:path";
import type { ProgramLanguage } from "@halve/judge";
import { readTextFile } from "@halve/node/files";
import { isCodeFile, isPython } from "@halve/node/loader";
import { Command, type ParseOptionsResult } from "commander";

export type CommandLine = readonly [name: string, ...words: string[]];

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

export const IS_WINDOWS = process.platform === "win32";

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

export function placesOnUnix(name: string, { PATH = "" }: NodeJS.ProcessEnv): string[] {
  if (name.includes("/")) return [name];
  return PATH.split(":").map((folder) => posix.join(folder, name));
}

/** Windows looks in the working folder first, and supplies a missing ending. */
export function placesOnWindows(
  name: string,
  { PATH = "", PATHEXT = ".COM;.EXE;.BAT;.CMD" }: NodeJS.ProcessEnv,
): string[] {
  const folders =
    win32.basename(name) === name ? ["", ...PATH.replaceAll('"', "").split(";")] : [""];
  const endings = [...(win32.extname(name) ? [""] : []), ...PATHEXT.split(";").filter(Boolean)];
  return folders.flatMap((folder) => endings.map((ending) => win32.join(folder, name + ending)));
}

/** The file that a command's name stands for, found as the system finds it. */
export function locate(name: string): string | undefined {
  return (IS_WINDOWS ? placesOnWindows : placesOnUnix)(name, process.env).find(isFile);
}

const PYTHON_INTERPRETER = /^(py|python|pypy)[\d.]*(\.exe)?$/i;
const JAVASCRIPT_INTERPRETER = /^(node|deno|bun)(\.exe)?$/i;

function wordsOfShebang(path: string): string[] {
  const script = readTextFile(path);
  const [, line] = (script.ok && /^#!(.*)/.exec(script.value)) || [];
  return line?.split(/\s+/) ?? [];
}

export function languageOfProgram(command: CommandLine): ProgramLanguage {
  const names = [...command, ...wordsOfShebang(command[0])].map((word) => basename(word));
  if (names.some((name) => isPython(name) || PYTHON_INTERPRETER.test(name))) return "python";
  return names.some((name) => isCodeFile(name) || JAVASCRIPT_INTERPRETER.test(name))
    ? "javascript"
    : "other";
}
