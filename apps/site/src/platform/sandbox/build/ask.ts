import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { deserialize, serialize } from "node:v8";
import * as javascript from "virtual:javascript-runner";
import * as python from "virtual:python-runner";
import type { Language } from "@halve/judge/language";
import type { AskSandbox } from "../protocol.ts";
import { installedPyodide, pyodideVersion } from "./pyodide-files.ts";
import { askOnThread } from "./thread.ts";

const FOLDER = "node_modules/.cache/cells";

/**
 * Spares the next build from running the same code again. A run is seeded, and the script holds
 * the judge and the course, so nothing else can change its result.
 */
function cached(script: string, ask: AskSandbox): AskSandbox {
  return async (job, details) => {
    const hash = createHash("sha256").update(script + JSON.stringify([job, details]));
    const file = `${FOLDER}/${hash.digest("hex")}`;
    const known = await readFile(file)
      .then(deserialize)
      .catch(() => null);
    if (known) return known;
    const answer = await ask(job, details);
    if (answer.kind === "done") {
      await mkdir(FOLDER, { recursive: true });
      await writeFile(file, serialize(answer));
    }
    return answer;
  };
}

/** A busy machine must not fail the build. */
const TIMEOUT_SECONDS = 60;

const warmPython = askOnThread(
  { script: python.script, source: installedPyodide },
  TIMEOUT_SECONDS,
);

/** Runs code as the site is built, with the same runners as the reader's browser. */
export function askInBuild(language: Language): AskSandbox {
  if (language === "python") return cached(python.script + pyodideVersion, warmPython);
  const { script } = javascript;
  return cached(script, askOnThread({ script }, TIMEOUT_SECONDS));
}
