import { formatCount } from "@halve/core";
import { PAGE_WIDTH } from "./layout.ts";

const REDRAW_MILLISECONDS = 250;
const LOG_MILLISECONDS = 3000;
const ERASE_LINE = "\r\x1b[K";

const canRedraw = process.stderr.isTTY && process.env.TERM !== "dumb";

interface Status {
  /** `describe` is called only when a new line is due, with the milliseconds so far. */
  show(describe: (elapsed: number) => string): void;
  clear(): void;
}

interface Progress {
  update(done: number): void;
  clear(): void;
}

function formatDuration(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  if (seconds < 100) return `${seconds} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 100 ? `${minutes} min` : `${Math.round(minutes / 60)} h`;
}

/** `elapsed` is the milliseconds that the work done has taken. */
export function describeProgress(
  done: number,
  total: number,
  elapsed: number,
  unit: string = "trials",
): string {
  const percent = Math.floor((100 * done) / total);
  const time =
    done === 0
      ? `${formatDuration(elapsed)} so far`
      : `about ${formatDuration((elapsed * (total - done)) / done)} left`;
  return `${percent}% of ${formatCount(total)} ${unit}, ${time}. Ctrl-C stops.`;
}

/** Replaces the last line of a terminal's stderr at once. An empty text clears it. */
export function redrawStatus(text: string): void {
  // A line that wrapped could not be erased.
  const fitted = text.slice(0, (process.stderr.columns || PAGE_WIDTH) - 1);
  if (canRedraw) process.stderr.write(ERASE_LINE + fitted);
}

/** On a terminal, one line of stderr that rewrites itself. Elsewhere, a new line now and then. */
export function startStatus(): Status {
  const pause = canRedraw ? REDRAW_MILLISECONDS : LOG_MILLISECONDS;
  const started = performance.now();
  let lastShown = started;
  return {
    show(describe): void {
      if (performance.now() - lastShown < pause) return;
      lastShown = performance.now();
      const status = describe(lastShown - started);
      if (canRedraw) redrawStatus(status);
      else process.stderr.write(`${status}\n`);
    },
    clear(): void {
      if (lastShown !== started) redrawStatus("");
    },
  };
}

/** The status of a job whose size is known. */
export function startProgress(total: number, unit?: string): Progress {
  const { show, clear } = startStatus();
  return {
    update(done): void {
      if (done !== total) show((elapsed) => describeProgress(done, total, elapsed, unit));
    },
    clear,
  };
}
