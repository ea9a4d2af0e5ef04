import { type Check, checksOf } from "@halve/classroom/marks";
import { useMemo } from "preact/hooks";
import { keyOf } from "../../../platform/store/keys.ts";
import { useStored } from "../../../platform/store/use-stored.ts";

type SetPoints = (name: string, points: number) => void;

/** An assignment's or an exercise's checks, each worth what the teacher has said. */
export function useChecks(id: string): readonly [readonly Check[], SetPoints] {
  const [own, change] = useStored(keyOf("points", id));
  const checks = useMemo(
    () => checksOf(id).map(({ name, points }) => ({ name, points: own?.[name] ?? points })),
    [id, own],
  );
  return [checks, (name, points) => change((stored) => ({ ...stored, [name]: points }))];
}
