import { useEffect, useState } from "preact/hooks";
import { freshSeed } from "../../platform/links/parameters.ts";

/** A saved game's seed, or else the link's, or else one that is drawn anew for each game. */
export function useSeed(saved: { readonly seed: number } | null, linked: number | null): number {
  const [drawn, setDrawn] = useState(0);
  useEffect(() => setDrawn(freshSeed()), [saved === null]);
  return saved?.seed ?? linked ?? drawn;
}

/** Starting again on a link with a seed repeats its secret, and the reader should know. */
export function SameSecret({ onRenew }: { readonly onRenew: () => void }): JSX.Element {
  return (
    <p class="row note">
      <span role="alert">This link has the same secret every time.</span>
      <button type="button" class="small" onClick={onRenew}>
        New secret
      </button>
    </p>
  );
}
