/** How many secrets sit in each row of a decision tree, top row first. */
export type Seating = readonly number[];

/** Row 1 is the first guess, and each guess leads to at most two more. */
export function seatsInRow(row: number): number {
  return 2 ** (row - 1);
}

export function seatsDownTo(row: number): number {
  return 2 ** row - 1;
}

export function seatingOf(depths: readonly number[]): Seating {
  return Array.from(
    { length: Math.max(...depths) },
    (_, index) => depths.filter((depth) => depth === index + 1).length,
  );
}

export function secretsBelow(seating: Seating, row: number): number {
  return seating.slice(row).reduce((sum, taken) => sum + taken, 0);
}

/** The guesses that it takes to find every secret once. */
export function totalCost(seating: Seating): number {
  return seating.reduce((sum, taken, index) => sum + taken * (index + 1), 0);
}

/** Moves the lowest secret to the highest empty seat. Null if no empty seat is above it. */
function moveUp(seating: Seating): Seating | null {
  const from = seating.findLastIndex((taken) => taken > 0);
  const to = seating.findIndex((taken, index) => taken < seatsInRow(index + 1));
  if (to === -1 || to >= from) return null;
  return seating.map((taken, index) => taken + Number(index === to) - Number(index === from));
}

/** The seating after 0, 1, 2, ... moves, until the rows are filled from the top. */
export function movesToTop(start: Seating): Seating[] {
  const seatings: Seating[] = [];
  for (let next: Seating | null = start; next; next = moveUp(next)) seatings.push(next);
  return seatings;
}
