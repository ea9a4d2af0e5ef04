/** More than a browser's own bars take, as they come and go while the reader scrolls. */
const LEAST_KEYBOARD_PX = 150;

interface KeyboardWatcher {
  /** Given how far down the window can be seen, at once and at each change. */
  onEdge(bottom: number): void;
  onOpen(): void;
}

/**
 * A phone's keyboard covers the window without resizing it: only the visual viewport tells.
 * Returns a function that ends the watch.
 */
export function watchKeyboard({ onEdge, onOpen }: KeyboardWatcher): () => void {
  const viewport = window.visualViewport;
  if (!viewport) return () => {};

  let lastHeight = 0;
  const measure = (): void => {
    onEdge(viewport.offsetTop + viewport.height);
    const unzoomedHeight = viewport.height * viewport.scale;
    if (lastHeight - unzoomedHeight >= LEAST_KEYBOARD_PX) onOpen();
    lastHeight = unzoomedHeight;
  };
  measure();
  const watch = new AbortController();
  viewport.addEventListener("resize", measure, { signal: watch.signal });
  viewport.addEventListener("scroll", measure, { signal: watch.signal });
  return () => watch.abort();
}
