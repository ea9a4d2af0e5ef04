import { type Case, type Lambda, writeCall } from "@halve/core/check";
import { type Language, nameIn } from "./language.ts";
import type { SearchTask } from "./task.ts";

const lambdas: Readonly<Record<Language, Lambda>> = {
  javascript: (parameter) => `${parameter} =>`,
  python: (parameter) => `lambda ${parameter}:`,
};

/** A case as the learner would call it, such as `lower_bound([4, 8], 8)`. */
export function callText({ functionName }: SearchTask, language: Language, on: Case): string {
  return writeCall(nameIn(language, functionName), on, lambdas[language]);
}
