/** The ways of getting chance that bypass `rng`. Core only watches them, and never calls them. */
const sources = [
  ["Math", "random"],
  ["Date", "now"],
  ["performance", "now"],
  ["crypto", "getRandomValues"],
  ["crypto", "randomUUID"],
] as const;

type Owner = Record<string, ((...values: unknown[]) => unknown) | undefined>;

const watches = new Set<(seen: string) => void>();

/** For chance that is taken where core cannot see it, as in another language. */
export function noteOutsideChance(seen: string): void {
  for (const note of watches) note(seen);
}

/** As `watchOutsideChance`, but only for what is noted. An interpreter reads the clock for itself. */
export function watchNotedChance(): () => string | null {
  let reason: string | null = null;
  const note = (seen: string): void => {
    reason ??= seen;
  };
  watches.add(note);
  return () => {
    watches.delete(note);
    return reason;
  };
}

/**
 * Starts watching for chance from outside `rng`, which may be too rare to show in any guess.
 * The function returned stops the watch, and gives the reason against exact figures, if any.
 */
export function watchOutsideChance(isWatching: () => boolean = () => true): () => string | null {
  let reason: string | null = null;
  const note = (seen: string): void => {
    if (isWatching()) reason ??= seen;
  };
  const restorers = sources.map(([ownerName, method]) => {
    const owner = (globalThis as unknown as Record<string, Owner | undefined>)[ownerName];
    const original = owner?.[method];
    if (!owner || !original) return () => {};
    Reflect.set(owner, method, (...values: unknown[]) => {
      note(`It calls ${ownerName}.${method}(), which no seed controls. Draw with rng.int instead.`);
      return original.apply(owner, values);
    });
    return () => Reflect.set(owner, method, original);
  });

  const { Date: clock } = globalThis;
  globalThis.Date = new Proxy(clock, {
    construct(original, values, target): object {
      if (values.length === 0) note("It reads the clock, which no seed controls.");
      return Reflect.construct(original, values, target);
    },
  });
  restorers.push(() => Reflect.set(globalThis, "Date", clock));

  watches.add(note);
  return () => {
    watches.delete(note);
    for (const restore of restorers) restore();
    return reason;
  };
}
