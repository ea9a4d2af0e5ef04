import { basename } from "node:path";
import type { ProgramLanguage } from "@halve/judge";
import { readTextFile } from "@halve/node/guard";
import { isCodeFile, isPython } from "@halve/node/loader";
import type { CommandLine } from "./process-group.ts";

const PYTHON = /^(py|python|pypy)[\d.]*(\.exe)?$/i;
const JAVASCRIPT = /^(node|deno|bun)(\.exe)?$/i;

function wordsOfShebang(path: string): string[] {
  const script = readTextFile(path);
  const [, line] = (script.ok && /^#!(.*)/.exec(script.text)) || [];
  return line?.split(/\s+/) ?? [];
}

export function languageOfProgram(command: CommandLine): ProgramLanguage {
  const names = [...command, ...wordsOfShebang(command[0])].map((word) => basename(word));
  if (names.some((name) => isPython(name) || PYTHON.test(name))) return "python";
  return names.some((name) => isCodeFile(name) || JAVASCRIPT.test(name)) ? "javascript" : "other";
}
