import { useEffect, useState } from "preact/hooks";

/** The seed of the questions and sheets that are in a page's HTML. */
export const BUILT_SEED = 1;

export interface Seeded<Content> {
  readonly seed: number;
  readonly content: Content;
}

export type LoadState = "ready" | "loading" | "failed";

type Generators = typeof import("./generators.ts");

/** What the wanted seed makes. Until that has loaded, it is what the last seed made. */
export function useSeeded<Content>(
  built: Seeded<Content>,
  wanted: number,
  make: (generators: Generators) => Content,
): Seeded<Content> & { readonly state: LoadState } {
  const [shown, setShown] = useState(built);
  const [failedSeed, setFailedSeed] = useState<number>();

  useEffect(() => {
    if (wanted === shown.seed) return;
    import("./generators.ts").then(
      (generators) => setShown({ seed: wanted, content: make(generators) }),
      () => setFailedSeed(wanted),
    );
  }, [wanted, shown.seed]);

  if (wanted === shown.seed) return { ...shown, state: "ready" };
  return { ...shown, state: wanted === failedSeed ? "failed" : "loading" };
}
