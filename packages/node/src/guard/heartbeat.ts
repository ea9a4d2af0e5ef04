const CALLS = 0;
const IS_INSIDE = 1;
const EXCUSED_MEGABYTES = 2;

/**
 * What the worker thread is doing, in memory that it shares with the supervisor.
 * A thread that is stuck in a user's code cannot send a message, but this can still be read.
 */
export class Heartbeat {
  readonly cells: Int32Array;

  constructor(cells?: Int32Array) {
    this.cells = cells ?? new Int32Array(new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT));
  }

  get hasBegun(): boolean {
    return this.cells[CALLS] !== 0;
  }

  /** A number that tells this call of a user's code from the next, or null between calls. */
  get currentCall(): number | null {
    return this.cells[IS_INSIDE] ? (this.cells[CALLS] ?? 0) : null;
  }

  /** The memory that Halve took for itself, which is not held against a user's code. */
  get excusedBytes(): number {
    return (this.cells[EXCUSED_MEGABYTES] ?? 0) * 1e6;
  }

  excuse(bytes: number): void {
    this.cells[EXCUSED_MEGABYTES] = (this.excusedBytes + bytes) / 1e6;
  }

  enter(): void {
    this.cells[CALLS] = (this.cells[CALLS] ?? 0) + 1;
    this.cells[IS_INSIDE] = 1;
  }

  leave(): void {
    this.cells[IS_INSIDE] = 0;
  }
}
