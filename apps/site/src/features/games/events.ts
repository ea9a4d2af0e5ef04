import type { Line } from "@halve/core";

export interface GameEvent {
  readonly kind: string;
}

export function ofKind<Event extends GameEvent, Kind extends Event["kind"]>(
  events: readonly Event[],
  kind: Kind,
): Extract<Event, { kind: Kind }>[] {
  return events.filter((event): event is Extract<Event, { kind: Kind }> => event.kind === kind);
}

/** Joins lines into one message, in the tone of the first. */
export function asMessage(lines: readonly Line[]): Line {
  return { text: lines.map(({ text }) => text).join(" "), tone: lines[0]?.tone ?? "plain" };
}
