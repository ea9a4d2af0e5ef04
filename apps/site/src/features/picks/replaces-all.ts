/**
 * Whether the edit about to be made takes the place of all of a field's text. A column that was
 * chosen for one table says nothing of the next.
 */
export function replacesAll({ value, selectionStart, selectionEnd }: HTMLTextAreaElement): boolean {
  return value !== "" && selectionEnd - selectionStart === value.length;
}
