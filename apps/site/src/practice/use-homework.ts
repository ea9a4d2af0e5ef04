import { useEffect, useState } from "preact/hooks";
import { setParameter } from "../browser/set-address.ts";
import { write } from "../store/store.ts";
import { useStored } from "../store/use-stored.ts";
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
    const asked = idsIn(new URLSearchParams(location.search).get("homework"));
    const known = asked.filter((id) => knownIds.includes(id));
    const unknown = asked.filter((id) => !known.includes(id));
    if (known.length > 0) write(homeworkKey, known.join());
    setProblems(unknown.map((id) => `Homework: there is no exercise “${id}”.`));
  }, []);
  const [kept, , isReady] = useStored(homeworkKey);
  return { ids: idsIn(kept), problems, isReady };
}

/** Otherwise a reload would set it again. */
export function dropHomeworkFromAddress(): void {
  setParameter("homework", null);
}
