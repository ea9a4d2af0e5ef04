import type { RefObject, TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** For the element around the controls. */
interface Area {
  readonly ref: RefObject<HTMLDivElement>;
  onPointerDown(event: TargetedPointerEvent<HTMLDivElement>): void;
  onKeyDown(): void;
}

/**
 * When a move replaces the control that had focus, hands focus to the control that follows it.
 * After a touch that is never a field, which would bring up a keyboard over the game.
 */
export function useKeptFocus(): Area {
  const ref = useRef<HTMLDivElement>(null);
  const isByTouch = useRef(false);
  const hadFocus = ref.current?.contains(document.activeElement) ?? false;

  useLayoutEffect(() => {
    if (!hadFocus || ref.current?.contains(document.activeElement)) return;
    const next = isByTouch.current ? "button" : "input, button";
    ref.current?.querySelector<HTMLElement>(next)?.focus({ preventScroll: true });
  });

  return {
    ref,
    onPointerDown: ({ pointerType }) => {
      isByTouch.current = pointerType !== "mouse";
    },
    onKeyDown: () => {
      isByTouch.current = false;
    },
  };
}
