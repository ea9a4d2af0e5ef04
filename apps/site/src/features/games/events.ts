import type { Line } from "@halve/core";

export interface Tagged {
  readonly kind: string;
}

export function ofKind<Event extends Tagged, Kind extends Event["kind"]>(
  events: readonly Event[],
  kind: Kind,
): Extract<Event, { kind: Kind }>[] {
  return events.filter((event): event is Extract<Event, { kind: Kind }> => event.kind === kind);
}

/** The events since the latest round began. */
export function thisRound<Event extends Tagged>(events: readonly Event[]): readonly Event[] {
  return events.slice(
    Math.max(
      0,
      events.findLastIndex(({ kind }) => kind === "round"),
    ),
  );
}

/** Joins lines into one message, in the tone of the first. */
export function asMessage(lines: readonly Line[]): Line {
  return { text: lines.map(({ text }) => text).join(" "), tone: lines[0]?.tone ?? "plain" };
}
