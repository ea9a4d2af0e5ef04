import { type Key, keyOf } from "../../platform/store/keys.ts";
import { read, write } from "../../platform/store/store.ts";

/** Tells a framed game from an equal one on the same page, by its place among that page's frames. */
export function nameInFrame(name: string): string {
  const place = Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(window);
  return place < 0 ? name : `${name}#frame-${place}`;
}

function move<Value>(from: Key<Value>, to: Key<Value>): void {
  const value = read(from);
  if (value !== null && read(to) === null && write(to, value)) write(from, null);
}

/** Embeds used to be stored with no place. The first frame to ask takes that game as its own. */
export function adoptUnplaced(name: string): void {
  const [unplaced, own] = [keyOf("game", name), keyOf("game", nameInFrame(name))];
  move(unplaced, own);
  move(keyOf("draft", unplaced.name), keyOf("draft", own.name));
}
