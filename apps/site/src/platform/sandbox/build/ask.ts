import * as javascript from "virtual:javascript-runner";
import * as python from "virtual:python-runner";
import type { Language } from "@halve/judge/language";
import { type Ask, Host } from "../host.ts";
import { installedPyodide, pyodideVersion } from "./pyodide-files.ts";
import { remembering } from "./remember.ts";
import { connectToThread } from "./thread.ts";

/** A busy machine must not fail the build. */
const SECONDS_OF_SILENCE = 60;

const warmPython = new Host(
  connectToThread({ script: python.script, source: installedPyodide }),
  SECONDS_OF_SILENCE,
);

/** Runs code as the site is built, with the same runners as the reader's browser. */
export function askInBuild(language: Language): Ask {
  if (language === "python") return remembering(python.script + pyodideVersion, warmPython.ask);
  const { script } = javascript;
  return remembering(script, new Host(connectToThread({ script }), SECONDS_OF_SILENCE).ask);
}
