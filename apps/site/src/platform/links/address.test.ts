import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { currentAddress, setAddress } from "./address.ts";

const PAGE = "https://halve.example/learn/race/";
const location = { href: PAGE };
const replaceState = vi.fn((_state: null, _title: string, href: string) => {
  location.href = href;
});

beforeEach(() => {
  location.href = PAGE;
  vi.useFakeTimers();
  vi.stubGlobal("location", location);
  vi.stubGlobal("history", { replaceState });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const ignore = () => {};
const refuse = () => {
  throw new DOMException("Too many calls.", "SecurityError");
};

test.each([ignore, refuse])("a change that the browser will not take arrives later", (balk) => {
  replaceState.mockImplementationOnce(balk);
  setAddress(`${PAGE}?race.step=36`);
  expect(location.href).toBe(PAGE);
  expect(currentAddress()).toBe(`${PAGE}?race.step=36`);

  vi.runAllTimers();
  expect(location.href).toBe(`${PAGE}?race.step=36`);
});

test("a late change does not undo a jump that the reader has made since", () => {
  replaceState.mockImplementationOnce(ignore);
  setAddress(`${PAGE}?race.step=36`);
  location.href = `${PAGE}#questions`;

  vi.runAllTimers();
  expect(location.href).toBe(`${PAGE}#questions`);
});
