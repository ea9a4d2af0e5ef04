import { useEffect, useState } from "preact/hooks";
import type { Key } from "./keys.ts";
import { read, subscribe, write } from "./store.ts";

/** A function gets the value as it is stored at that moment, which another tab may have changed. */
type Update<Value> = Value | null | ((stored: Value | null) => Value | null);

export type Stored<Value> = readonly [
  value: Value | null,
  change: (change: Update<Value>) => void,
  isLoaded: boolean,
];

/** The value of a key, kept up to date. It is null in the built HTML, until it is loaded. */
export function useStored<Value>(key: Key<Value>): Stored<Value> {
  const { name } = key;
  const [held, setHeld] = useState<{ name: string; value: Value | null } | null>(null);
  useEffect(() => {
    const load = (): void => setHeld({ name, value: read(key) });
    load();
    return subscribe((changed) => (changed ?? name) === name && load());
  }, [name]);

  const change = (next: Update<Value>): void => {
    write(key, next instanceof Function ? next(read(key)) : next);
  };
  return held?.name === name ? [held.value, change, true] : [null, change, false];
}

/** Something worked out from many keys, kept up to date. The built HTML has `initial`. */
export function useFromStore<Value>(workOut: () => Value, initial: Value): Value {
  const [value, setValue] = useState(initial);
  useEffect(() => {
    setValue(workOut());
    return subscribe(() => setValue(workOut()));
  }, []);
  return value;
}
