import { inMegabytes } from "../browser/megabytes.ts";
import { sitePath } from "../links/address.ts";
import { keyOf } from "../store/keys.ts";
import { read, write } from "../store/store.ts";
import { type Failure, type PageMessage, type Status, statusChannel } from "./messages.ts";
import { inQuarters } from "./quarters.ts";

const root = new URL(sitePath("/"), location.href).href;
/** Any text here means that the reader asked for a saved copy. Only the cache knows if there is one. */
const WISH = keyOf("offline", sitePath("/"));
/** A browser may stop a worker in the middle of a save. Asking again takes the save up. */
const ASK_AGAIN_MS = 40_000;

const CAUSES: Record<Failure, string> = {
  connection: "the connection dropped",
  stalled: "the connection stalled",
  refused: "the host did not send every file",
  mismatch: "the host sent files of another version",
  storage: "storage is full or blocked",
};

function describe({ isSaved, progress, failure }: Status): string {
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
  const ask = (): void => send(read(WISH) === null ? "check" : "save");
  let silence: number | undefined;

  statusChannel(root).onmessage = ({ data: status }: MessageEvent<Status>): void => {
    const text = describe(status);
    if (note.textContent !== text) note.textContent = text;
    if (status.bytes) {
      button.textContent = `Save for offline (${inMegabytes(status.bytes)})`;
    }
    button.disabled = false;
    // Trying again on every page could not help.
    if (status.failure === "storage" && !status.isSaved) write(WISH, null);
    clearTimeout(silence);
    if (status.progress !== undefined) silence = window.setTimeout(ask, ASK_AGAIN_MS);
  };

  button.addEventListener("click", () => {
    write(WISH, "wanted");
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
