import { type PageMessage, PYTHON_FOLDER, statusChannel } from "../protocol.ts";
import { lookUp, servedCaches, visitedCache } from "./caches.ts";
import { createSaver } from "./save.ts";
import { cacheKeyOf, serveAsset, servePage, servePython } from "./serve.ts";

declare const self: ServiceWorkerGlobalScope;
declare const WORKERS_BY_SCRIPT: Readonly<Record<string, readonly string[]>>;

const root = self.registration.scope;
const channel = statusChannel(root);
const answer = createSaver({ root, stallMs: 30_000 }, (status) => channel.postMessage(status));

/** Stores what a page loaded before this worker could see it, and the workers that it may start. */
async function cacheLoaded(loaded: readonly string[]): Promise<void> {
  const paths = loaded
    .filter((url) => url.startsWith(root) && !url.startsWith(root + PYTHON_FOLDER))
    .map((url) => cacheKeyOf(url).slice(root.length));
  const needed = new Set(paths.flatMap((path) => [path, ...(WORKERS_BY_SCRIPT[path] ?? [])]));
  const served = await servedCaches(root);
  await Promise.allSettled(
    [...needed].map(async (path) => {
      if (await lookUp(root + path, served)) return;
      await (await caches.open(visitedCache(root))).add(root + path);
    }),
  );
}

self.addEventListener("install", () => void self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const message: PageMessage = event.data;
  event.waitUntil(typeof message === "string" ? answer(message) : cacheLoaded(message));
});

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(root)) return;
  if (url.startsWith(root + PYTHON_FOLDER)) return event.respondWith(servePython(root, event));
  const serve = url.startsWith(`${root}_astro/`) ? serveAsset : servePage;
  event.respondWith(serve(root, event));
});
