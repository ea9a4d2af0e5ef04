/// <reference path="./raw.d.ts" />
import chance from "./harness/chance.py?raw";
import console from "./harness/console.py?raw";
import entry from "./harness/entry.py?raw";
import errors from "./harness/errors.py?raw";
import instrument from "./harness/instrument.py?raw";
import keyboard from "./harness/keyboard.py?raw";
import library from "./harness/library.py?raw";
import loading from "./harness/loading.py?raw";
import mends from "./harness/mends.py?raw";
import neighbours from "./harness/neighbours.py?raw";
import screen from "./harness/screen.py?raw";
import stop from "./harness/stop.py?raw";
import streams from "./harness/streams.py?raw";
import turns from "./harness/turns.py?raw";
import values from "./harness/values.py?raw";
import watched from "./harness/watched.py?raw";

/** The source of each module of the Python package that runs beside a learner's code. */
export const harnessModules = {
  chance,
  console,
  entry,
  errors,
  instrument,
  keyboard,
  library,
  loading,
  mends,
  neighbours,
  screen,
  stop,
  streams,
  turns,
  values,
  watched,
};

/** The functions of harness/entry.py. */
export interface Harness {
  run(source: string, seed: number): string;
  load(source: string, seed: number, reportsTurns: boolean): string;
  functions(): string;
  call(name: string, ...values: (number | string)[]): number | string;
  variables(): string;
  open_console(source: string, neighbours: string, environment: string): string;
  play(seed: number, turns: number, replaced: string, skipsFailedPrints: boolean): string;
  call_in_console(name: string, turns: number, ...numbers: number[]): number | string;
  numbers(): string;
}
