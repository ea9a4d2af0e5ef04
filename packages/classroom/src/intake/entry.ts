// The files that were handed in, whether loose or packed in zips.
import { accepted, type Result } from "@halve/core/result";
import { printable } from "../printable.ts";
import type { GivenFile } from "./student.ts";

/** A file or a folder, perhaps still packed in a zip. Its path is only ever a label. */
export interface Entry {
  readonly path: readonly string[];
  readonly isFolder: boolean;
  /** Once unpacked. It is known without unpacking. */
  readonly size: number;
  /** How many zips it lies within. */
  readonly depth: number;
  read(): Result<Uint8Array>;
}

const LONGEST_NAME = 255;

export function placeOf(path: string): Pick<Entry, "path" | "isFolder"> {
  const names = printable(path.normalize().replace(/\s/g, " ")).split(/[/\\]/);
  return {
    path: names.filter((name) => !/^\.{0,2}$/.test(name)).map((name) => name.slice(-LONGEST_NAME)),
    isFolder: names.at(-1) === "",
  };
}

export function entryOf({ path, bytes }: GivenFile): Entry {
  return { ...placeOf(path), size: bytes.length, depth: 0, read: () => accepted(bytes) };
}

export function nameOf({ path }: Entry): string {
  return path.at(-1) ?? "";
}

export function totalSize(entries: readonly Entry[]): number {
  return entries.reduce((sum, { size }) => sum + size, 0);
}
