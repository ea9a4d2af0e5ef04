import { afterEach, beforeEach, vi } from "vitest";

/** As much of a browser as the store needs. `room` is how many characters its storage holds. */
export function fakeBrowser() {
  const browser = { window: new EventTarget(), room: 0 };
  beforeEach(() => {
    browser.room = Number.POSITIVE_INFINITY;
    const entries = {};
    const methods = {
      getItem: (name) => entries[name] ?? null,
      removeItem: (name) => delete entries[name],
      setItem(name, value) {
        const after = { ...entries, [name]: value };
        if (Object.values(after).join("").length > browser.room)
          throw new Error("The quota has been exceeded.");
        entries[name] = value;
      },
    };
    vi.stubGlobal("localStorage", Object.setPrototypeOf(entries, methods));
    vi.stubGlobal("addEventListener", browser.window.addEventListener.bind(browser.window));
    vi.stubGlobal("dispatchEvent", browser.window.dispatchEvent.bind(browser.window));
    for (const name of ["window", "top"]) vi.stubGlobal(name, browser.window);
  });
  afterEach(() => vi.unstubAllGlobals());
  return browser;
}
