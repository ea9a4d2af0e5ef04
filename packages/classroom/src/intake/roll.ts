// Finds the students among a class's files.
import { type Entry, groupBy, nameOf, totalSize } from "./entry.ts";
import { hasCodeEnding, isAttachment, isPaperwork } from "./file-kinds.ts";
import { attempt, classSizeProblem, limits, Refusal } from "./limits.ts";
import {
  isLitter,
  isTaskName,
  isZip,
  moodleOwner,
  type Owner,
  plainOwner,
  platformOwner,
  stemOf,
} from "./names.ts";
import { openZip } from "./zip.ts";

/** A file, or a folder with all that is in it. Each entry's path begins with `name`. */
interface Item {
  readonly name: string;
  readonly isFolder: boolean;
  readonly entries: readonly Entry[];
}

/** A file or folder that one student handed in, under the names that the student gave. */
export interface Handed {
  readonly owner: Owner;
  readonly entries: readonly Entry[];
}

/** Folders and zips around the class. More than this many is no accident. */
const MOST_WRAPPERS = 20;
/** So many whole programs, each under its own name, are more likely a class than a student. */
export const FEWEST_IN_A_CLASS = 3;

const apartFromPaperwork = (items: readonly Item[]): Item[] =>
  items.filter(({ name, isFolder }) => isFolder || !isPaperwork(name));

function itemsOf(entries: readonly Entry[]): Item[] {
  const kept = entries.filter(({ path: [name] }) => name !== undefined && !isLitter(name));
  return groupBy(kept, ({ path }) => path[0] ?? "").map((group) => ({
    name: group[0]?.path[0] ?? "",
    isFolder: group.some(({ path, isFolder }) => isFolder || path.length > 1),
    entries: group,
  }));
}

function refuseIfTooMuch(entries: readonly Entry[]): void {
  const kept = entries.filter(({ path }) => !path.some(isLitter));
  const problem = classSizeProblem(kept.length, totalSize(kept));
  if (problem !== null) throw new Refusal(problem);
}

function contentsOf({ name, isFolder, entries }: Item): Entry[] {
  if (isFolder) return entries.map((entry) => ({ ...entry, path: entry.path.slice(1) }));
  if (!isZip(name)) return [];
  refuseIfTooMuch(entries);
  return entries.flatMap((zip) => openZip(zip, limits.classFiles));
}

/** A file such as `guess.py` or `main.py`, and little else. A class may hold the teacher's too. */
function isOneProgram(inside: readonly Item[], task: string): boolean {
  const names = inside
    .flatMap(({ entries }) => entries)
    .filter(({ path, isFolder }) => !isFolder && !path.some(isLitter))
    .map(nameOf)
    .filter((name) => !isAttachment(name));
  const isMain = (name: string): boolean =>
    hasCodeEnding(name) && (isTaskName(name, task) || stemOf(name) === "main");
  return (
    inside.some(({ name }) => isMain(name)) &&
    names.length < FEWEST_IN_A_CLASS &&
    !names.some((name) => isZip(name) || platformOwner(name) !== null)
  );
}

/** Whether a lone folder or zip is the class's, and not its only student's. */
function wrapsClass(lone: Item, inside: readonly Item[], task: string): boolean {
  if (isOneProgram(inside, task)) return false;
  if (!lone.isFolder) return isZip(lone.name);
  const couldBeStudent = ({ name, isFolder }: Item): boolean =>
    isFolder || isZip(name) || platformOwner(name) !== null;
  return inside.some(couldBeStudent) || apartFromPaperwork(inside).length > 1;
}

/** A student's own files, such as `run_1_10_a.py` or a phone's pictures, may fit Canvas's pattern. */
function isPlatformDownload(inside: readonly Item[]): boolean {
  const whose = ({ name }: Item): string | [] =>
    moodleOwner(name)?.platformId ?? platformOwner(name)?.name.toLowerCase() ?? [];
  return new Set(inside.filter(({ name }) => !isAttachment(name)).flatMap(whose)).size > 1;
}

/** What is in an item, if it holds a class and is not one student's. */
function classIn(item: Item, isAlone: boolean, task: string): Item[] | null {
  if (platformOwner(item.name) !== null) return null;
  if (isAlone) {
    const inside = itemsOf(contentsOf(item));
    return wrapsClass(item, inside, task) ? inside : null;
  }
  if (!item.isFolder && totalSize(item.entries) > limits.studentBytes) return null;
  const inside = attempt(() => itemsOf(contentsOf(item)));
  return inside instanceof Refusal || !isPlatformDownload(inside) ? null : inside;
}

function unwrap(items: readonly Item[], task: string, wrappers: number = 0): readonly Item[] {
  if (wrappers > MOST_WRAPPERS) return items;
  const isAlone = apartFromPaperwork(items).length === 1;
  return items.flatMap((item) => {
    const inside = classIn(item, isAlone, task);
    return inside === null ? item : unwrap(inside, task, wrappers + 1);
  });
}

function handedBy(owner: Owner, { entries }: Item): Handed {
  const top = owner.ownName === "" ? [] : [owner.ownName];
  return {
    owner,
    entries: entries.map((entry) => ({ ...entry, path: [...top, ...entry.path.slice(1)] })),
  };
}

/** For each student, all that they handed in. `task` is the id of what is being marked. */
export function callRoll(
  entries: readonly Entry[],
  task: string,
  readName: typeof platformOwner,
): Handed[][] {
  refuseIfTooMuch(entries);
  const handed = unwrap(itemsOf(entries), task).map((item) =>
    handedBy(readName(item.name) ?? plainOwner(item.name, item.isFolder), item),
  );
  refuseIfTooMuch(handed.flatMap((each) => each.entries));
  return groupBy(handed, ({ owner }) => `${owner.name}/${owner.platformId}`);
}
