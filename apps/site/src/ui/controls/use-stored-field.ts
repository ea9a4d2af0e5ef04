import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Key } from "../../platform/store/keys.ts";
import { useStored } from "../../platform/store/use-stored.ts";

type TextField = HTMLInputElement | HTMLTextAreaElement;

/** The props of a field whose text is stored. */
export interface StoredField<Field extends TextField> {
  readonly ref: RefObject<Field>;
  /** Undefined until the field is bound to the store, so that no render erases early typing. */
  readonly value: string | undefined;
  onInput(): void;
}

interface FieldOptions {
  /** False while the key may be the wrong one, as before a link has been read. */
  readonly isReady?: boolean;
  /** Gives what to store when something was typed before the script loaded. */
  join(stored: string, early: string): string;
}

export const onNextLine: FieldOptions["join"] = (stored, early) => `${stored.trimEnd()}\n${early}`;

export function useStoredField<Field extends TextField>(
  key: Key<string>,
  { isReady = true, join }: FieldOptions,
): StoredField<Field> {
  const ref = useRef<Field>(null);
  const [text, change] = useStored(key);
  const [isBound, setBound] = useState(false);

  useEffect(() => {
    if (!isReady) return;
    const early = ref.current?.value;
    if (early) change((stored) => (stored === null ? early : join(stored, early)));
    setBound(true);
  }, [isReady]);

  const onInput = (): void => {
    if (isBound) change(ref.current?.value || null);
  };
  return { ref, value: isBound ? (text ?? "") : undefined, onInput };
}

/**
 * Whether the edit about to be made takes the place of all of a field's text. A column that was
 * chosen for one table says nothing of the next.
 */
export function replacesAll({ value, selectionStart, selectionEnd }: HTMLTextAreaElement): boolean {
  return value !== "" && selectionEnd - selectionStart === value.length;
}
