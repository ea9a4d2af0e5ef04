import { useEffect, useState } from "preact/hooks";
import { setParameter } from "../../platform/links/address.ts";
import { read, write } from "../../platform/store/store.ts";
import { useStored } from "../../platform/store/use-stored.ts";
import { homeworkKey, idsIn } from "./homework.ts";

interface Homework {
  readonly ids: readonly string[];
  /** What was wrong with the link that opened the page. */
  readonly problems: readonly string[];
  readonly isReady: boolean;
}

/** The homework that the link sets, or else that an earlier link set. */
export function useHomework(knownIds: readonly string[]): Homework {
  const [problems, setProblems] = useState<readonly string[]>([]);
  useEffect(() => {
    const asked = idsIn(new URLSearchParams(location.search).getAll("homework").join());
    const known = asked.filter((id) => knownIds.includes(id));
    const unknown = asked.filter((id) => !known.includes(id));
    if (known.length > 0) write(homeworkKey, known.join());
    const isEarlier = unknown.length > 0 && known.length === 0 && read(homeworkKey) !== null;
    setProblems([
      ...unknown.map((id) => `Homework: there is no exercise “${id}”.`),
      ...(isEarlier ? ["The homework on this page is from an earlier link."] : []),
    ]);
  }, []);
  const [kept, , isReady] = useStored(homeworkKey);
  return { ids: idsIn(kept), problems, isReady };
}

/** Otherwise a reload would set it again. */
export function dropHomeworkFromAddress(): void {
  setParameter("homework", null);
}
