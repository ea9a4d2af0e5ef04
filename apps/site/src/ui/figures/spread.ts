/** Moves places on a line from 0 to 1 until they are `gap` apart. Their order is kept. */
export function spread(places: readonly number[], gap: number): number[] {
  const sorted = places.map((at, index) => ({ at, index })).sort((a, b) => a.at - b.at);
  let floor = gap / 2;
  for (const place of sorted) {
    place.at = Math.max(place.at, floor);
    floor = place.at + gap;
  }
  let ceiling = 1;
  for (const place of sorted.toReversed()) {
    place.at = Math.min(place.at, ceiling);
    ceiling = place.at - gap;
  }
  return sorted.sort((a, b) => a.index - b.index).map(({ at }) => at);
}

/** At most `most` evenly spaced items, with the first and the last among them. */
export function thin<Item>(items: readonly Item[], most: number): Item[] {
  const stride = Math.max(1, Math.ceil((items.length - 1) / (most - 1)));
  return items.filter((_, index) => index % stride === 0 || index === items.length - 1);
}
