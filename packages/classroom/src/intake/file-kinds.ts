// What one file turns out to be.

import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { type Language, languageOf } from "@halve/judge/language";
import { type Entry, nameOf } from "./entry.ts";
import { limits, megabytes, Refusal } from "./limits.ts";
import type { Wanted, Work } from "./student.ts";

const endings: readonly (readonly [RegExp, Language])[] = [
  [/\.pyw?(\.txt)?$/i, "python"],
  [/\.(m?js|ts)(\.txt)?$/i, "javascript"],
];
const MAYBE_CODE = /^[^.]*$|\.txt$/i;
const MAYBE_PROGRESS = /\.json(\.txt)?$/i;
const PROGRESS_SIGN = /"format"\s*:\s*"halve-work"/;

const PICTURE = /\.(png|jpe?g|gif|heic|webp)$/i;
const PAPERWORK = /^(readme|notes|rubric)\b|\.(md|csv|tsv|xlsx?|ods)$/i;

const otherKinds: readonly (readonly [RegExp, string])[] = [
  [/\.docx?$/i, "a Word file"],
  [/\.(odt|pages|rtf)$/i, "a word processor's file"],
  [/\.pdf$/i, "a PDF"],
  [PICTURE, "a picture"],
  [/\.ipynb$/i, "a notebook"],
  [/\.html?$/i, "a web page"],
  [/\.(rar|7z|tar|t?gz)$/i, "an archive other than a zip"],
];
const DOCUMENT_START = /^(\{\\rtf|%PDF-)/;

const languageByName = (name: string): Language | null =>
  endings.find(([ending]) => ending.test(name))?.[1] ?? null;

export function hasCodeEnding(name: string): boolean {
  return languageByName(name) !== null;
}

export function isPaperwork(name: string): boolean {
  return PAPERWORK.test(name);
}

/** What comes along with a program, and is seldom handed in for one. */
export function isAttachment(name: string): boolean {
  return isPaperwork(name) || PICTURE.test(name);
}

/** Whether it has to be unpacked to learn what it is. */
export function mayBeWork(name: string): boolean {
  return hasCodeEnding(name) || MAYBE_PROGRESS.test(name) || MAYBE_CODE.test(name);
}

function readText(file: Entry, mostBytes: number): string {
  const name = nameOf(file);
  if (file.size > mostBytes) {
    throw new Refusal(`${name} is larger than ${megabytes(mostBytes)}, which is the limit.`);
  }
  const text = legacyHookDecode(file.read());
  if (text.includes("\0") || DOCUMENT_START.test(text)) {
    throw new Refusal(`${name} is not plain text. Was it saved from a word processor?`);
  }
  if (text.trim() === "") throw new Refusal(`${name} is empty.`);
  return text.replace(/\r\n?/g, "\n");
}

/** A file as code or as a work file. Anything else throws a `Refusal`. */
export function readWork(file: Entry, { takesJavaScript }: Wanted): Work {
  const name = nameOf(file);
  const fileName = file.path.join("/");
  const wanted = takesJavaScript ? "Python or JavaScript" : "Python";
  if (MAYBE_PROGRESS.test(name)) {
    const text = readText(file, limits.progressBytes);
    if (PROGRESS_SIGN.test(text)) return { kind: "progress", fileName, text };
  } else if (mayBeWork(name)) {
    const source = readText(file, limits.codeBytes);
    const language = languageByName(name) ?? languageOf(source);
    if (language === "javascript" && !takesJavaScript) {
      throw new Refusal(`${name} is JavaScript, and this assignment is marked in Python.`);
    }
    if (language !== null) return { kind: "code", fileName, language, source };
  }
  const kind = otherKinds.find(([ending]) => ending.test(name))?.[1];
  throw new Refusal(`${name} is ${kind === undefined ? "" : `${kind}, `}not a ${wanted} file.`);
}
