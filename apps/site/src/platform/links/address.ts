/** A path from the site's root, such as `/games/`, wherever the site is hosted. */
export function sitePath(path: string): string {
  return import.meta.env.BASE_URL.replace(/\/$/, "") + path;
}

/** How soon to try again, when the browser has not taken a change of address. */
const RETRY_MS = 1000;

let retry: ReturnType<typeof setTimeout> | undefined;
/** A change that the browser has not yet taken, and the address that it was made from. */
let pending: { readonly from: string; readonly href: string } | null = null;

/** The page's address, with any change that is still on its way. */
export function currentAddress(): string {
  return pending?.from === location.href ? pending.href : location.href;
}

/** Changes the page's address in place, with no reload and no new entry in the history. */
export function setAddress(href: string): void {
  clearTimeout(retry);
  try {
    history.replaceState(null, "", href);
  } catch {
    // When a slider or typing changes the address too often, Safari throws and others ignore it.
  }
  const isTaken = location.href === new URL(href, location.href).href;
  pending = isTaken ? null : { from: location.href, href };
  if (!isTaken) retry = setTimeout(() => setAddress(currentAddress()), RETRY_MS);
}

/** Changes one parameter of the address. Null takes it out. */
export function setParameter(name: string, value: string | null): void {
  const url = new URL(currentAddress());
  if (value === null) url.searchParams.delete(name);
  else url.searchParams.set(name, value);
  setAddress(url.href);
}
