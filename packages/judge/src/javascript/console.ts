// The `console` that a learner's code gets, and the text that it makes of any value.

const MOST_ITEMS = 100;
const MOST_LEVELS = 4;

function listed<Item>(items: readonly Item[], write: (item: Item) => string): string {
  const shown = items.slice(0, MOST_ITEMS).map(write);
  if (items.length > MOST_ITEMS) shown.push(`… ${items.length - MOST_ITEMS} more`);
  return shown.join(", ");
}

/** Twelve digits hide the rounding error of a sum, and keep every digit of a whole number. */
export function inspectNumber(value: number, digits: number = 12): string {
  return Number.isInteger(value) ? String(value) : String(Number(value.toPrecision(digits)));
}

/** Any value as one line of text, much as it would be written in code. */
export function inspect(value: unknown, level: number = 0): string {
  if (typeof value === "string") return level === 0 ? value : JSON.stringify(value);
  if (typeof value === "number") return inspectNumber(value);
  if (typeof value === "function") return "[function]";
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (level === MOST_LEVELS) return "…";

  const inner = (item: unknown): string => inspect(item, level + 1);
  if (Array.isArray(value)) return `[${listed(value, inner)}]`;
  if (value instanceof Map || value instanceof Set || ArrayBuffer.isView(value)) {
    return `[${listed(Array.from(value as Iterable<unknown>), inner)}]`;
  }
  const fields = listed(Object.entries(value), ([key, item]) => `${key}: ${inner(item)}`);
  return fields === "" ? "{}" : `{ ${fields} }`;
}

export type Printer = (...values: unknown[]) => void;

const SILENT_METHODS = ["clear", "count", "group", "groupEnd", "time", "timeEnd", "timeLog"];

export function consoleOf(log: Printer, show: Printer): Record<string, Printer> {
  return {
    ...Object.fromEntries(SILENT_METHODS.map((name) => [name, (): void => {}])),
    ...{ log, info: log, warn: log, error: log, debug: log, trace: log, dir: show, table: show },
    assert(holds, ...values): void {
      if (!holds) log("Assertion failed", ...values);
    },
  };
}
