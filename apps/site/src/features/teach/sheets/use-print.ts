import { useEffect, useState } from "preact/hooks";

/** Gives a function that prints, as soon as the sheets have been made, unless something is wrong. */
export function usePrint(isLoading: boolean, hasProblem: boolean): () => void {
  const [isAsked, setAsked] = useState(false);
  useEffect(() => {
    if (!isAsked || isLoading) return;
    setAsked(false);
    if (!hasProblem) print();
  }, [isAsked, isLoading]);
  return () => setAsked(true);
}
