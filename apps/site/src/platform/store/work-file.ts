import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { accepted, type Result, refused } from "@halve/core/result";
import * as v from "valibot";
import { download } from "../browser/download.ts";
import { checked, keyNamed, kindOf } from "./keys.ts";
import { read, storedNames } from "./store.ts";

/** Stored values, by the names of their keys. */
export type Work = Readonly<Record<string, unknown>>;

const FORMAT = "halve-work";
/** A new kind of key needs a new version, so that an older site refuses the file as newer. */
const VERSION = 1;

const NOT_OURS = "It is not a file of Halve work. Choose one that “Save my work” made.";

const heading = v.object({
  format: v.literal(FORMAT),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});
const body = v.object({ entries: v.record(v.string(), v.unknown()) });

/** What is saved for offline use belongs to one device. */
function isWork(name: string): boolean {
  return kindOf(name) !== "offline";
}

export function storedWork(): Work {
  const entries = storedNames()
    .filter(isWork)
    .map((name) => {
      const key = keyNamed(name);
      return [name, key && read(key)] as const;
    });
  return Object.fromEntries(entries.filter(([, value]) => value !== null));
}

export function writeWorkFile(entries: Work): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, entries }, null, 1)}\n`;
}

function readJson(text: string): Result<unknown> {
  try {
    return accepted(JSON.parse(text));
  } catch {
    if (text.trim() === "") return refused("It is empty.");
    const isOurs = text.includes(`"${FORMAT}"`);
    return refused(isOurs ? "It is damaged: it has been cut short or edited." : NOT_OURS);
  }
}

/** Null if it is damaged. What is set aside must be sound too, since it can be brought back. */
function checkedEntry(name: string, value: unknown): unknown {
  const key = keyNamed(name);
  const sound = key && checked(key, value);
  const inner = kindOf(name) === "aside" ? Object.entries(sound ?? {}) : [];
  return inner.every((entry) => entry[1] === null || checkedEntry(...entry) !== null)
    ? sound
    : null;
}

/** All of a file's work, or why none of it can be trusted. */
export function readWorkFile(bytes: Uint8Array): Result<Work> {
  const json = readJson(legacyHookDecode(bytes));
  if (!json.ok) return json;
  if (!v.is(heading, json.value)) return refused(NOT_OURS);
  const { version } = json.value;
  if (version > VERSION) {
    const versions = `It is of version ${version}, and this page reads up to ${VERSION}.`;
    return refused(`A newer Halve made it. ${versions} Reload this page while online.`);
  }
  if (!v.is(body, json.value)) return refused("It is damaged: its entries are missing.");
  const { entries } = json.value;

  const work: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(entries)) {
    const sound = checkedEntry(name, value);
    if (sound === null) {
      return refused(`It is damaged: the entry “${name.slice(0, 80)}” cannot be read.`);
    }
    if (isWork(name)) work[name] = sound;
  }
  return accepted(work);
}

export function saveWork(): void {
  const day = new Date().toLocaleDateString("en-CA");
  const text = writeWorkFile(storedWork());
  download(new File([text], `halve-work-${day}.json`, { type: "application/json" }));
}
