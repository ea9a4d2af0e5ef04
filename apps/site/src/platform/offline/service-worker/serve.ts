import { pythonShelf } from "../python-shelf.ts";
import { notSavedPage } from "./not-saved.ts";
import { openShelves, take, visitedShelf, wholeShelf } from "./shelves.ts";

const PATIENCE_MS = 4000;

/** One copy of a page serves every query, and every way of writing its folder's address. */
export function addressOf(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/\/index\.html$/, "/").replace(/\/[^/.]+$/, "$&/");
}

/** What a page loads never goes on a build's shelf, since it may be of any build. */
async function fetchAndKeep(
  root: string,
  event: FetchEvent,
  init?: RequestInit,
): Promise<Response> {
  const response = await fetch(event.request, init);
  if (response.status === 200 && !response.redirected) {
    const copy = response.clone();
    const kept = caches
      .open(visitedShelf(root))
      .then((cache) => cache.put(addressOf(event.request.url), copy));
    event.waitUntil(kept.catch(() => {}));
  }
  return response;
}

/** An asset has its content's hash in its name, so a stored copy is never out of date. */
export async function serveAsset(root: string, event: FetchEvent): Promise<Response> {
  const stored = await take(addressOf(event.request.url), await openShelves(root));
  return stored ?? fetchAndKeep(root, event);
}

/** Unlike all else, it is not kept for having been loaded. */
export async function servePython(root: string, { request }: FetchEvent): Promise<Response> {
  return (await take(request.url, [pythonShelf(root)])) ?? fetch(request);
}

async function storedPage(root: string, request: Request): Promise<Response | undefined> {
  const address = addressOf(request.url);
  const saved = await wholeShelf(root);
  const stored = await take(address, [...(saved ? [saved] : []), ...(await openShelves(root))]);
  const { origin, pathname, search } = new URL(request.url);
  const isMisspelt = origin + pathname !== address;
  return stored && isMisspelt ? Response.redirect(address + search) : stored;
}

/** A page comes from the host whenever that answers well and soon, which is how a new build shows. */
export async function servePage(root: string, event: FetchEvent): Promise<Response> {
  const { request } = event;
  const fetching = fetchAndKeep(root, event, { cache: "no-cache" }).catch(() => null);
  const patience = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  // A host can also stall after it has sent the headers.
  const whole = fetching.then((response) =>
    response
      ?.clone()
      .blob()
      .then(
        () => response,
        () => null,
      ),
  );
  const prompt = await Promise.race([whole, patience]);
  if (prompt && prompt.status < 500) return prompt;

  const response = (await storedPage(root, request)) ?? (await fetching);
  return response ?? (request.mode === "navigate" ? notSavedPage(root) : Response.error());
}
