import { beforeEach, expect, test, vi } from "vitest";
import { bringBack, eraseAsides, setAside, undoKeyOf } from "./aside.ts";
import { keyOf } from "./keys.ts";
import { read, storedNames, subscribe, write } from "./store.ts";
import { fakeBrowser } from "./testing/browser.ts";

const browser = fakeBrowser();
const code = keyOf("cell", "lab", "first");

beforeEach(() => write(code, null));

test.each(["{", "7", '{"seed":1.5,"moves":[]}', '{"seed":1,"moves":[7]}'])(
  "the damaged entry %s reads as nothing",
  (json) => {
    localStorage.setItem("halve:v1:game:number?", json);
    expect(read(keyOf("game", "number?"))).toBeNull();
  },
);

test("a reader hears of a change in this tab, and in another", () => {
  const heard = vi.fn();
  const unsubscribe = subscribe(heard);
  write(code, "mine");
  browser.window.dispatchEvent(Object.assign(new Event("storage"), { key: "halve:v1:tally" }));
  unsubscribe();
  write(code, "unheard");
  expect(heard.mock.calls).toEqual([[code.name], ["tally"]]);
});

test("what a full storage refuses is still there for this page", () => {
  browser.room = 0;
  expect(write(code, "mine")).toBe(false);
  expect([read(code), storedNames()]).toEqual(["mine", [code.name]]);
});

test("setting aside twice loses nothing, and neither does bringing back over new work", () => {
  write(code, "first");
  setAside([code]);
  setAside([code]);
  expect(read(code)).toBeNull();
  write(code, "second");
  bringBack(undoKeyOf([code]));
  expect(read(code)).toBe("first");
  bringBack(undoKeyOf([code]));
  expect(read(code)).toBe("second");
});

test("code that was replaced outlasts a Reset of what replaced it", () => {
  for (const version of ["mine", "a friend's"]) {
    write(code, version);
    setAside([code]);
  }
  expect(read(keyOf("aside", "undo-2", code.name))).toEqual({ [code.name]: "mine" });
  eraseAsides([code]);
  expect(storedNames()).toEqual([]);
});

test("a Reset for which a full storage has no room leaves the stored code alone", () => {
  write(code, "mine");
  browser.room = 10;
  setAside([code]);
  expect(read(code)).toBeNull();
  expect(localStorage.getItem(`halve:v1:${code.name}`)).toBe('"mine"');
  browser.room = 1000;
  bringBack(undoKeyOf([code]));
  expect(storedNames()).toEqual([code.name]);
});
