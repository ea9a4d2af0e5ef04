import { sitePath } from "../links/address.ts";
import { pythonShelf } from "./python-shelf.ts";
import { inQuarters } from "./quarters.ts";

/** Wires up the button that saves Python. Its `data-paths` lists the files. */
export async function setUpPython(
  button: HTMLButtonElement,
  note: HTMLElement,
  saveSite: () => void,
): Promise<void> {
  const root = new URL(sitePath("/"), location.href).href;
  const paths = (button.dataset.paths ?? "").split(" ");
  const check = async (): Promise<void> => {
    const held = paths.map((path) =>
      caches.match(sitePath(path), { cacheName: pythonShelf(root) }),
    );
    note.textContent = (await Promise.all(held)).every(Boolean) ? "Python is saved too." : "";
  };

  const showProgress = (fraction: number): void => {
    const text = `Saving Python… ${inQuarters(fraction)}`;
    if (note.textContent !== text) note.textContent = text;
  };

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
