import * as v from "valibot";
import { MANIFEST_PATH, type Manifest, manifestSchema } from "../manifest.ts";
import type { Status } from "../messages.ts";
import { DownloadError, download } from "./download.ts";
import { type Host, saveBuild } from "./save-build.ts";
import { buildShelf, wholeShelf } from "./shelves.ts";

async function fetchManifest({ root, stallMs }: Host): Promise<Manifest> {
  const response = await download(root + MANIFEST_PATH, stallMs);
  const manifest: unknown = await response.json().catch(() => null);
  if (!v.is(manifestSchema, manifest)) throw new DownloadError("mismatch");
  return manifest;
}

/** Answers the pages' requests. However many tabs ask, there is one save, and all are told of it. */
export function createSaver(
  host: Host,
  tell: (status: Status) => void,
): (request: "check" | "save") => Promise<void> {
  const isSaved = async (): Promise<boolean> => (await wholeShelf(host.root)) !== null;
  let saving: Promise<void> | null = null;
  /** For a page that opens in the middle of a save. */
  let soFar: Status | null = null;

  async function save(): Promise<Status> {
    let bytes: number | undefined;
    try {
      const manifest = await fetchManifest(host);
      bytes = manifest.bytes;
      const old = await wholeShelf(host.root);
      if (old !== buildShelf(host.root, manifest.version)) {
        await saveBuild(host, manifest, (progress) => {
          soFar = { isSaved: old !== null, bytes, progress };
          tell(soFar);
        });
      }
      return { isSaved: await isSaved(), bytes };
    } catch (error) {
      const status = { isSaved: await isSaved(), bytes };
      // With no word of a newer build, a saved site is only offline, as it was saved to be.
      if (status.isSaved && bytes === undefined) return status;
      return { ...status, failure: error instanceof DownloadError ? error.failure : "storage" };
    }
  }

  return async (request) => {
    // The host may be slow to answer, and the cache can speak at once.
    if (soFar) tell(soFar);
    else if (await isSaved()) tell({ isSaved: true });
    if (request === "save" || saving || (await isSaved())) {
      saving ??= save()
        .then(tell)
        .finally(() => {
          saving = null;
          soFar = null;
        });
      return saving;
    }
    const manifest = await fetchManifest(host).catch(() => null);
    tell({ isSaved: await isSaved(), bytes: manifest?.bytes });
  };
}
