// The two buttons in the footer, which save the site and Python for offline use.
import { inMegabytes } from "../browser/megabytes.ts";
import { sitePath } from "../links/address.ts";
import { keyOf } from "../store/keys.ts";
import { read, write } from "../store/store.ts";
import {
  type PageMessage,
  pythonCache,
  type SaveFailure,
  type SaveStatus,
  statusChannel,
} from "./protocol.ts";

const root = new URL(sitePath("/"), location.href).href;
/** Any text here means that the reader asked for a saved copy. Only the cache knows if there is one. */
const WANTED_KEY = keyOf("offline", sitePath("/"));
/** A browser may stop a worker in the middle of a save. Asking again takes the save up. */
const ASK_AGAIN_MS = 40_000;

const CAUSES: Record<SaveFailure, string> = {
  connection: "the connection dropped",
  stalled: "the connection stalled",
  refused: "the host did not send every file",
  mismatch: "the host sent files of another version",
  storage: "storage is full or blocked",
};

/** Progress as a percentage that moves in quarters, since a screen reader says each change. */
function inQuarters(fraction: number): string {
  return `${Math.floor(fraction * 4) * 25}%`;
}

/** Setting the same text again would make a screen reader repeat it. */
function show(note: HTMLElement, text: string): void {
  if (note.textContent !== text) note.textContent = text;
}

function describe({ isSaved, progress, failure }: SaveStatus): string {
  if (progress !== undefined) {
    return `${isSaved ? "Updating the saved copy" : "Saving"}… ${inQuarters(progress)}`;
  }
  if (failure && isSaved) return `Not updated: ${CAUSES[failure]}. The older copy still works.`;
  if (failure) return `Not saved: ${CAUSES[failure]}.`;
  return isSaved ? "The whole site is saved on this device." : "";
}

/** Keeps visited pages for offline use, and wires up the button that saves all the rest. */
export async function setUpOffline(button: HTMLButtonElement, note: HTMLElement): Promise<void> {
  await navigator.serviceWorker.register(`${root}sw.js`);
  const registration = await navigator.serviceWorker.ready;
  const send = (message: PageMessage): void => registration.active?.postMessage(message);
  const ask = (): void => send(read(WANTED_KEY) === null ? "check" : "save");
  let askAgain: number | undefined;

  statusChannel(root).onmessage = ({ data: status }: MessageEvent<SaveStatus>): void => {
    show(note, describe(status));
    if (status.bytes) button.textContent = `Save for offline (${inMegabytes(status.bytes)})`;
    button.disabled = false;
    // Trying again on every page could not help.
    if (status.failure === "storage" && !status.isSaved) write(WANTED_KEY, null);
    clearTimeout(askAgain);
    if (status.progress !== undefined) askAgain = window.setTimeout(ask, ASK_AGAIN_MS);
  };

  button.addEventListener("click", () => {
    write(WANTED_KEY, "wanted");
    ask();
  });
  // The worker that was asked may have been an older one, on its way out.
  navigator.serviceWorker.addEventListener("controllerchange", ask);
  addEventListener("online", ask);
  document.addEventListener("visibilitychange", () => document.hidden || ask());
  ask();

  // Islands may still be loading, so the page goes on reporting what it fetches.
  send([location.href]);
  const observer = new PerformanceObserver((list) =>
    send(list.getEntries().map(({ name }) => name)),
  );
  observer.observe({ type: "resource", buffered: true });
}

/** Wires up the button that saves Python. Its `data-paths` lists the files. */
export async function setUpPython(
  button: HTMLButtonElement,
  note: HTMLElement,
  saveSite: () => void,
): Promise<void> {
  const paths = (button.dataset.paths ?? "").split(" ");
  const check = async (): Promise<void> => {
    const held = paths.map((path) =>
      caches.match(sitePath(path), { cacheName: pythonCache(root) }),
    );
    note.textContent = (await Promise.all(held)).every(Boolean) ? "Python is saved too." : "";
  };
  const showProgress = (fraction: number): void =>
    show(note, `Saving Python… ${inQuarters(fraction)}`);

  let isSaving = false;
  button.addEventListener("click", async () => {
    if (isSaving) return;
    isSaving = true;
    saveSite();
    try {
      await (await import("./save-python.ts")).savePython(root, showProgress);
      await check();
    } catch {
      note.textContent = "Python is not saved. Check your connection and storage.";
    }
    isSaving = false;
  });
  await check();
  button.disabled = false;
}
