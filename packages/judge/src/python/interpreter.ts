// Starts CPython with the harness in it, and puts it back as it was between runs.
/// <reference path="./raw.d.ts" />
/// <reference types="emscripten" />
import type { loadPyodide, PyodideAPI, PyodideConfig } from "pyodide";
import { Bridge } from "./bridge.ts";
import console from "./harness/console.py?raw";
import entry from "./harness/entry.py?raw";
import errors from "./harness/errors.py?raw";
import instrument from "./harness/instrument.py?raw";
import library from "./harness/library.py?raw";
import loading from "./harness/loading.py?raw";
import mends from "./harness/mends.py?raw";
import values from "./harness/values.py?raw";
import { PythonError } from "./mistakes.ts";

/** The source of each module of the Python package that runs beside a learner's code. */
const harnessModules = { console, entry, errors, instrument, library, loading, mends, values };

/** The functions of harness/entry.py. */
interface Harness {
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

const CRASHED = "It made Python itself stop, as os._exit() or a value nested too deep does.";
const TAMPERED = "It changed a part of Python that the checker needs.";

/** Keeps every call out of an interpreter that has crashed, where it could do anything. */
class CrashGuard {
  hasCrashed = false;
  private readonly isRaised: (thrown: unknown) => boolean;

  /** `isRaised` tells an exception that Python raised, and so lived through, from a crash. */
  constructor(isRaised: (thrown: unknown) => boolean) {
    this.isRaised = isRaised;
  }

  /** The harness lets an exception out only if the code has broken it, until the next reset. */
  around<Values extends unknown[], Result>(
    enter: (...values: Values) => Result,
  ): (...values: Values) => Result {
    return (...values) => {
      try {
        if (!this.hasCrashed) return enter(...values);
      } catch (thrown) {
        this.hasCrashed ||= !this.isRaised(thrown);
      }
      throw new PythonError({ line: null, message: this.hasCrashed ? CRASHED : TAMPERED });
    };
  }
}

type FileSystem = typeof FS;

/** Emscripten makes up what this holds each time that it is read. */
const MADE_UP = "/proc";
/** In the order of their numbers. */
const STANDARD_STREAMS = [
  ["/dev/stdin", "r"],
  ["/dev/stdout", "w"],
  ["/dev/stderr", "w"],
] as const;
const MOST_STREAMS = 4096;
const READ_AND_WRITE = 0o777;

/** Each folder comes before what it holds. */
function pathsUnder(fs: FileSystem, folder: string): string[] {
  fs.chmod(folder || "/", READ_AND_WRITE);
  return fs
    .readdir(folder || "/")
    .filter((name) => name !== "." && name !== "..")
    .map((name) => `${folder}/${name}`)
    .filter((path) => path !== MADE_UP)
    .flatMap((path) => (fs.isDir(fs.lstat(path).mode) ? [path, ...pathsUnder(fs, path)] : [path]));
}

function closeStreams(fs: FileSystem): void {
  for (let number = 0; number < MOST_STREAMS; number++) {
    const stream = fs.getStream(number);
    if (stream) fs.close(stream);
  }
}

/** How to make again whatever is at a path now. */
function makerOf(fs: FileSystem, path: string): () => void {
  const { mode, rdev } = fs.lstat(path);
  if (fs.isDir(mode)) return () => fs.mkdir(path);
  if (fs.isChrdev(mode)) return () => fs.mkdev(path, mode, rdev);
  if (fs.isLink(mode)) {
    const target = fs.readlink(path);
    return () => fs.symlink(target, path);
  }
  const bytes = fs.readFile(path);
  return () => fs.writeFile(path, bytes);
}

/** Saves Python's files, which live outside its memory. The function returned puts them back. */
function saveFiles(fs: FileSystem): () => void {
  const workingFolder = fs.cwd();
  const makers = pathsUnder(fs, "").map((path) => makerOf(fs, path));
  return () => {
    closeStreams(fs);
    fs.chdir("/");
    for (const path of pathsUnder(fs, "").reverse()) {
      if (fs.isDir(fs.lstat(path).mode)) fs.rmdir(path);
      else fs.unlink(path);
    }
    for (const make of makers) make();
    for (const [path, flags] of STANDARD_STREAMS) fs.open(path, flags);
    fs.chdir(workingFolder);
  };
}

type CreateModule = NonNullable<PyodideConfig["createPyodideModule"]>;

/** Pyodide's two modules, and how they find its other files. Each host fetches them its own way. */
export interface Pyodide extends Pick<PyodideConfig, "indexURL" | "lockFileContents"> {
  readonly loadPyodide: typeof loadPyodide;
  readonly createPyodideModule: CreateModule;
}

/** A running CPython. It holds one learner's code at a time. */
export interface Interpreter {
  readonly harness: Harness;
  readonly bridge: Bridge;
  /** Undoes all that any code has done since the start. It gives a number that is new each time. */
  reset(): number;
  /** The number that the last reset gave. */
  generation(): number;
  /** False once Python itself has crashed, as `os._exit()` makes it. Only a new one will do. */
  isAlive(): boolean;
}

const HARNESS_FOLDER = "/halve";

function installHarness(pyodide: PyodideAPI, bridge: Bridge, guard: CrashGuard): Harness {
  pyodide.registerJsModule("halve_host", bridge.host);
  pyodide.FS.mkdirTree(`${HARNESS_FOLDER}/harness`);
  for (const [name, source] of Object.entries(harnessModules)) {
    pyodide.FS.writeFile(`${HARNESS_FOLDER}/harness/${name}.py`, source);
  }
  pyodide.runPython(`import sys; sys.path.append("${HARNESS_FOLDER}")`);
  const entry: Harness & { prepare(): void } = pyodide.pyimport("harness.entry");
  for (const name of ["js", "pyodide_js"]) pyodide.unregisterJsModule(name);
  entry.prepare();
  return {
    run: guard.around(entry.run),
    load: guard.around(entry.load),
    functions: guard.around(entry.functions),
    call: guard.around(entry.call),
    variables: guard.around(entry.variables),
    open_console: guard.around(entry.open_console),
    play: guard.around(entry.play),
    call_in_console: guard.around(entry.call_in_console),
    numbers: guard.around(entry.numbers),
  };
}

/**
 * Starting takes seconds, so it is done once. All of Python's state lies in its memory and its
 * files, and to copy those back takes milliseconds. Only numbers and text may cross the bridge
 * from then on, since any object that JavaScript held would point into memory that has been undone.
 */
export async function startInterpreter({
  loadPyodide,
  createPyodideModule,
  ...places
}: Pyodide): Promise<Interpreter> {
  const made: Awaited<ReturnType<CreateModule>>[] = [];
  const pyodide = await loadPyodide({
    ...places,
    jsglobals: {},
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
    stdin: () => null,
    stdout: () => {},
    stderr: () => {},
    async createPyodideModule(settings) {
      made.push(await createPyodideModule(settings));
      return made[0] as (typeof made)[number];
    },
  });
  const bridge = new Bridge();
  const { PythonError: Raised } = pyodide.ffi;
  const guard = new CrashGuard((thrown) => thrown instanceof Raised);
  const harness = installHarness(pyodide, bridge, guard);

  // The view is replaced whenever the memory grows.
  const memory = (): Uint8Array => (made[0] as (typeof made)[number]).HEAPU8;
  const savedMemory = memory().slice();
  const restoreFiles = saveFiles(pyodide.FS);
  let generation = 0;
  return {
    harness,
    bridge,
    generation: () => generation,
    reset(): number {
      memory().set(savedMemory);
      restoreFiles();
      return ++generation;
    },
    isAlive: () => !guard.hasCrashed,
  };
}
