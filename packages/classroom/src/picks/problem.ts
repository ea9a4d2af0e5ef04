/** Why a file cannot be read. It never leaves this package: `readPicks` returns its message. */
export class PicksProblem extends Error {
  /** True where naming the column would settle it. */
  readonly needsColumn: boolean;

  constructor(message: string, needsColumn: boolean = false) {
    super(message);
    this.needsColumn = needsColumn;
  }
}

export function problemOn(line: number, cause: string, needsColumn: boolean = false): PicksProblem {
  return new PicksProblem(`Line ${line}: ${cause}`, needsColumn);
}
