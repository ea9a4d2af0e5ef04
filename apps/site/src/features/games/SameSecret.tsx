import type { JSX } from "preact";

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
