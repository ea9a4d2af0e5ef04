// Picks the program to mark from all that a student handed in.
import { formatCount } from "@halve/core";
import { nameOf } from "./entry.ts";
import { type Candidate, examine, type Upload } from "./examine.ts";
import { hasCodeEnding } from "./file-kinds.ts";
import { importsOf, moduleOf, neighboursOf } from "./imports.ts";
import { attempt, Refusal } from "./limits.ts";
import { copyNumber, isZip, stemOf } from "./names.ts";
import type { Code, Student, Wanted } from "./student.ts";

const MOST_NAMED = 3;
/** So many whole programs, each under its own name, are more likely a class than a student. */
const FEWEST_IN_A_CLASS = 3;
const MAY_BE_A_CLASS =
  "If these files are different students' work, mark them as a class of their own.";
const SHORTEST_LIKENESS = 4;
const HELPER = /^(tests?(_|$)|conftest$|setup$|__init__$)|[_.]test$/i;

const bare = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, "");

const codeIn = (candidates: readonly Candidate[]): Code[] =>
  candidates.flatMap(({ work }) => (work.kind === "code" ? work : []));

function isNamedFor(stem: string, id: string): boolean {
  const [name, wanted] = [bare(stem), bare(id)];
  return name.includes(wanted) || (name.length >= SHORTEST_LIKENESS && wanted.startsWith(name));
}

/** An assignment reads input. An exercise defines the function that it is named for. */
function looksLikeAnswer(source: string, { id, takesJavaScript }: Wanted): boolean {
  if (!takesJavaScript) return /\binput\s*\(|\bstdin\b/.test(source);
  const definitions = source.match(/\b(def|function|const) +\w+/g) ?? [];
  return definitions.some((definition) => bare(definition).endsWith(bare(id)));
}

/** What speaks for a file, the weightiest first. */
function meritsOf(
  { entry, upload, work }: Candidate,
  wanted: Wanted,
  imported: ReadonlySet<string>,
): number[] {
  const name = nameOf(entry);
  return [
    work.kind !== "none",
    work.kind === "code",
    hasCodeEnding(name),
    !HELPER.test(stemOf(name)),
    work.kind === "code" && (!imported.has(moduleOf(work)) || work.source.includes("__main__")),
    isNamedFor(stemOf(name), wanted.id),
    work.kind === "code" && looksLikeAnswer(work.source, wanted),
    upload,
    work.kind === "code" ? copyNumber(name) : 0,
    work.kind === "code" ? entry.size : 0,
  ].map(Number);
}

function bestFirst(candidates: readonly Candidate[], wanted: Wanted): Candidate[] {
  const programs = wanted.takesJavaScript ? [] : codeIn(candidates);
  const imported = new Set(
    programs.filter((code) => !HELPER.test(moduleOf(code))).flatMap(importsOf),
  );
  const ranked = candidates.map((candidate) => ({
    candidate,
    merits: meritsOf(candidate, wanted, imported),
    path: candidate.entry.path.join("/"),
  }));
  ranked.sort((one, other) => {
    const gaps = other.merits.map((merit, index) => merit - (one.merits[index] ?? 0));
    // A progress file has its date in its name, so the last in order is the newest.
    return gaps.find((gap) => gap !== 0) ?? (one.path < other.path ? 1 : -1);
  });
  return ranked.map(({ candidate }) => candidate);
}

function firstFew(texts: readonly string[], separator: string): string {
  const more = texts.length - MOST_NAMED;
  const named = texts.slice(0, MOST_NAMED).join(separator);
  return more > 0 ? `${named} (and ${formatCount(more)} more)` : named;
}

const reasonsOf = (candidates: readonly Candidate[]): string[] =>
  candidates.flatMap(({ work }) => (work.kind === "none" ? work.reason : []));

interface Choice extends Pick<Student, "work" | "notes"> {
  /** How many files, each under a name of its own, look like a whole answer. */
  readonly answers: number;
}

function countAnswers(programs: readonly Code[], wanted: Wanted): number {
  const names = programs.filter(({ source }) => looksLikeAnswer(source, wanted)).map(moduleOf);
  return new Set(names.filter((name) => !HELPER.test(name))).size;
}

export function chooseWork(uploads: readonly Upload[], wanted: Wanted): Choice {
  const none = (reason: string): Choice => ({
    work: { kind: "none", reason },
    notes: [],
    answers: 0,
  });
  const examined = attempt(() => examine(uploads, wanted));
  if (examined instanceof Refusal) return none(examined.message);
  const [best, ...others] = bestFirst(examined, wanted);
  if (best === undefined) return none("No file was handed in.");
  if (best.work.kind === "none") return none(firstFew(reasonsOf([best, ...others]), " "));

  const { work } = best;
  const isProgram = work.kind === "code" && !wanted.takesJavaScript;
  const neighbours = isProgram ? neighboursOf(work, codeIn(others)) : [];
  const rest = others.filter((other) => !neighbours.some((code) => code === other.work));
  const passedOver = rest.flatMap(({ work }) => (work.kind === "none" ? [] : work.fileName));
  const taken = firstFew(
    [work, ...neighbours].map(({ fileName }) => fileName),
    ", ",
  );
  const unread = rest.filter(({ entry }) => hasCodeEnding(nameOf(entry)) || isZip(nameOf(entry)));
  const answers = countAnswers(codeIn([best, ...rest]), wanted);
  const notes = [
    passedOver.length > 0 ? `Took ${taken}, and not ${firstFew(passedOver, ", ")}.` : "",
    answers >= FEWEST_IN_A_CLASS ? MAY_BE_A_CLASS : "",
    firstFew(reasonsOf(unread), " "),
  ];
  const sources = Object.fromEntries(neighbours.map((code) => [moduleOf(code), code.source]));
  return {
    work: isProgram ? { ...work, neighbours: sources } : work,
    notes: notes.filter((note) => note !== ""),
    answers,
  };
}
