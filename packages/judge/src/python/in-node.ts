// Starts Python from the installed package. The site's sandbox brings Pyodide in by another way.
/// <reference path="./raw.d.ts" />
/// <reference types="node" />
import { createHash, randomUUID } from "node:crypto";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { loadPyodide, version } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { type Interpreter, startInterpreter } from "./interpreter.ts";

const CACHE = new URL("../../../../node_modules/.cache/halve-python-v1/", import.meta.url);
const DIGEST_BYTES = 32;

const digestOf = (bytes: Uint8Array): Buffer => createHash("sha256").update(bytes).digest();

/** Null if it is missing or damaged. */
async function readSnapshot(file: URL): Promise<Uint8Array | null> {
  const stored = await readFile(file).catch(() => Buffer.alloc(0));
  const snapshot = new Uint8Array(stored.subarray(DIGEST_BYTES));
  return digestOf(snapshot).equals(stored.subarray(0, DIGEST_BYTES)) ? snapshot : null;
}

/** Renaming puts the whole file in place at once, so another process never reads half of it. */
async function writeSnapshot(file: URL, snapshot: Uint8Array): Promise<void> {
  const draft = new URL(randomUUID(), file);
  await mkdir(new URL(".", file), { recursive: true });
  await writeFile(draft, [digestOf(snapshot), snapshot]);
  await rename(draft, file);
}

/** The first start leaves a snapshot of Python's memory, from which the rest start in a third of the time. */
export function withSnapshots(load: typeof loadPyodide, folder: URL): typeof loadPyodide {
  // One version of Node can crash on another's snapshot.
  const file = new URL(`${version}-${process.version}-${process.arch}`, folder);
  return async (options) => {
    const snapshot = await readSnapshot(file);
    if (snapshot) return load({ ...options, _loadSnapshot: snapshot });
    const pyodide = await load({ ...options, _makeSnapshot: true });
    // A read-only install only starts more slowly.
    await writeSnapshot(file, pyodide.makeMemorySnapshot()).catch(() => {});
    return pyodide;
  };
}

/** This is no sandbox. */
export function startPython(): Promise<Interpreter> {
  return startInterpreter({ loadPyodide: withSnapshots(loadPyodide, CACHE), createPyodideModule });
}
