const TASK = 0;
const BEATS = 1;
const INSIDE = 2;
const EXCUSED_MEGABYTES = 3;
const NO_TASK = -1;

/**
 * What a script is doing, in memory that it shares with its keeper.
 * A thread that is stuck in a user's code cannot send a message, but this can still be read.
 */
export class Pulse {
  readonly cells: Int32Array;

  constructor(cells?: Int32Array) {
    this.cells = cells ?? new Int32Array(new SharedArrayBuffer(4 * Int32Array.BYTES_PER_ELEMENT));
    if (cells === undefined) this.cells[TASK] = NO_TASK;
  }

  /** The task that was entered last, which takes the blame for a failure. */
  get lastTask(): number | null {
    const task = this.cells[TASK] ?? NO_TASK;
    return task === NO_TASK ? null : task;
  }

  /** A number that tells this call of a user's code from the next, or null between calls. */
  get currentCall(): number | null {
    return this.cells[INSIDE] ? (this.cells[BEATS] ?? 0) : null;
  }

  /** The memory that the script took for itself, which is not held against a user's code. */
  get excusedBytes(): number {
    return (this.cells[EXCUSED_MEGABYTES] ?? 0) * 1e6;
  }

  excuse(bytes: number): void {
    this.cells[EXCUSED_MEGABYTES] = (this.excusedBytes + bytes) / 1e6;
  }

  enter(task: number): void {
    this.cells[TASK] = task;
    this.cells[BEATS] = (this.cells[BEATS] ?? 0) + 1;
    this.cells[INSIDE] = 1;
  }

  leave(): void {
    this.cells[INSIDE] = 0;
  }
}
