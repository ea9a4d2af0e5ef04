import { useEffect, useState } from "preact/hooks";
import { setParameter } from "../../platform/links/address.ts";
import { prefixOf } from "../../platform/links/settings.ts";

/**
 * Notes in the address that the reader has gone past a seeded link's own round. So a reload carries
 * on, while the link itself, opened again, still shows its own round.
 */
export function useLaterMark(
  scope: string | undefined,
): readonly [boolean, (isLater: boolean) => void] {
  const name = `${prefixOf(scope)}later`;
  const [isMarked, setMarked] = useState(false);
  useEffect(() => setMarked(new URLSearchParams(location.search).has(name)), []);

  const mark = (isLater: boolean): void => {
    if (isLater !== isMarked) setParameter(name, isLater ? "on" : null);
    setMarked(isLater);
  };
  return [isMarked, mark];
}
