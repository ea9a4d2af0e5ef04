// Finds the students among a class's files.
import { type Entry, groupBy, totalSize } from "./entry.ts";
import { attempt, classSizeProblem, limits, Refusal } from "./limits.ts";
import { isLitter, isZip, type Owner, plainOwner, platformOwner } from "./names.ts";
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
const NOTES = /^(readme|notes)\b|\.md$/i;

function itemsOf(entries: readonly Entry[]): Item[] {
  const kept = entries.filter(({ path: [name] }) => name !== undefined && !isLitter(name));
  return groupBy(kept, ({ path }) => path[0] ?? "").map((group) => ({
    name: group[0]?.path[0] ?? "",
    isFolder: group.some(({ path, isFolder }) => isFolder || path.length > 1),
    entries: group,
  }));
}

function refuseIfTooMuch(entries: readonly Entry[]): void {
  const problem = classSizeProblem(entries.length, totalSize(entries));
  if (problem !== null) throw new Refusal(problem);
}

function contentsOf({ name, isFolder, entries }: Item): Entry[] {
  if (isFolder) return entries.map((entry) => ({ ...entry, path: entry.path.slice(1) }));
  if (!isZip(name)) return [];
  refuseIfTooMuch(entries);
  return entries.flatMap((zip) => openZip(zip, limits.classFiles));
}

/** A lone folder with one piece of work in it is a student's. Any other lone folder or zip is the class. */
function wrapsClass(lone: Item, inside: readonly Item[]): boolean {
  if (!lone.isFolder) return isZip(lone.name);
  const couldBeStudent = ({ name, isFolder }: Item): boolean =>
    isFolder || isZip(name) || platformOwner(name) !== null;
  const works = inside.filter(({ name }) => !NOTES.test(name));
  return inside.some(couldBeStudent) || works.length > 1;
}

function isPlatformDownload(inside: readonly Item[]): boolean {
  return new Set(inside.flatMap(({ name }) => platformOwner(name)?.platformId ?? [])).size > 1;
}

/** What is in an item, if it holds a class and is not one student's. */
function classIn(item: Item, isAlone: boolean): Item[] | null {
  if (platformOwner(item.name) !== null) return null;
  if (isAlone) {
    const inside = itemsOf(contentsOf(item));
    return wrapsClass(item, inside) ? inside : null;
  }
  if (!item.isFolder && totalSize(item.entries) > limits.studentBytes) return null;
  const inside = attempt(() => itemsOf(contentsOf(item)));
  return inside instanceof Refusal || !isPlatformDownload(inside) ? null : inside;
}

function unwrap(items: readonly Item[], wrappers: number = 0): readonly Item[] {
  if (wrappers > MOST_WRAPPERS) return items;
  return items.flatMap((item) => {
    const inside = classIn(item, items.length === 1);
    return inside === null ? item : unwrap(inside, wrappers + 1);
  });
}

function handedBy(owner: Owner, { entries }: Item): Handed {
  const top = owner.ownName === "" ? [] : [owner.ownName];
  return {
    owner,
    entries: entries.map((entry) => ({ ...entry, path: [...top, ...entry.path.slice(1)] })),
  };
}

/** For each student, all that they handed in. */
export function callRoll(entries: readonly Entry[], readName: typeof platformOwner): Handed[][] {
  refuseIfTooMuch(entries);
  const handed = unwrap(itemsOf(entries)).map((item) =>
    handedBy(readName(item.name) ?? plainOwner(item.name, item.isFolder), item),
  );
  refuseIfTooMuch(handed.flatMap((each) => each.entries));
  return groupBy(handed, ({ owner }) => `${owner.name}/${owner.platformId}`);
}
