// What a page and the service worker say to each other.

/**
 * A list is of the addresses that the page has loaded. A check also updates a saved copy.
 * The list is bare because pages of version 0.1.0, which may still be open, send it so.
 */
export type PageMessage = readonly string[] | "check" | "save";

export type Failure = "connection" | "stalled" | "refused" | "mismatch" | "storage";

export interface Status {
  /** Whether the cache holds every file of some build. */
  readonly isSaved: boolean;
  /** The size of the host's build, if the host said. */
  readonly bytes?: number | undefined;
  /** From 0 to 1, while a build is being saved. */
  readonly progress?: number;
  readonly failure?: Failure;
}

/** Carries each status to every open page of the site at `root`. */
export function statusChannel(root: string): BroadcastChannel {
  return new BroadcastChannel(`halve-offline:${root}`);
}
