import type { JSX } from "preact";

/** Null while rows are still coming. */
export type Save = ((file: File) => void) | null;

interface Props {
  readonly label: string;
  readonly file: () => File;
  readonly onSave: Save;
}

/** Without the mark at its start, Excel would misread any name with an accent. */
export function csvFile(name: string, text: string): File {
  return new File(["\ufeff", text], `${name}.csv`, { type: "text/csv" });
}

export function SaveButton({ label, file, onSave }: Props): JSX.Element {
  return (
    <button type="button" disabled={onSave === null} onClick={() => onSave?.(file())}>
      {label}
    </button>
  );
}
