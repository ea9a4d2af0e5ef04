import { outOf } from "@halve/classroom";
import { type Check, checksOf } from "@halve/classroom/marks";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useChecks } from "./use-checks.ts";

const MOST_POINTS = 1000;

function readPoints(text: string): number | null {
  const points = Number(text.replace(",", "."));
  return /^\s*(\d+[.,]?\d{0,2}|[.,]\d{1,2})\s*$/.test(text) && points <= MOST_POINTS
    ? points
    : null;
}

interface FieldProps extends Check {
  readonly usual: number | undefined;
  readonly onSet: (points: number) => void;
}

function PointsField({ name, points, usual, onSet }: FieldProps): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  const [isRefused, setIsRefused] = useState(false);
  const type = (text: string): void => {
    setTyped(text);
    setIsRefused(false);
  };
  const settle = (text: string): void => {
    const read = readPoints(text);
    if (read !== null) onSet(read);
    setIsRefused(read === null);
    setTyped(null);
  };
  return (
    <li>
      <label>
        <span>
          {name} {points !== usual && <span class="note">(usually {usual})</span>}
        </span>
        <input
          inputMode="decimal"
          value={typed ?? points}
          onInput={({ currentTarget }) => type(currentTarget.value)}
          onChange={({ currentTarget }) => settle(currentTarget.value)}
        />
      </label>
      <p class="problem" role="status">
        {isRefused &&
          `It stays at ${points}. Type a number from 0 to ${MOST_POINTS}, with at most two decimals.`}
      </p>
    </li>
  );
}

export function Points({ id }: { readonly id: string }): JSX.Element {
  const [checks, setPoints] = useChecks(id);
  const usual = checksOf(id);
  const isChanged = checks.some(({ points }, index) => points !== usual[index]?.points);
  // Fields start afresh after each, and so drop any complaint.
  const [restores, setRestores] = useState(0);
  const restore = (): void => {
    setRestores(restores + 1);
    for (const { name, points } of usual) setPoints(name, points);
  };
  return (
    <details class="points">
      <summary>
        Change what each check is worth
        {isChanged && <strong> (changed: out of {outOf(checks)})</strong>}
      </summary>
      <ul>
        {checks.map((check, index) => (
          <PointsField
            key={`${id} ${check.name} ${restores}`}
            {...check}
            usual={usual[index]?.points}
            onSet={(points) => setPoints(check.name, points)}
          />
        ))}
      </ul>
      <button type="button" class="small" aria-disabled={!isChanged} onClick={restore}>
        Use the usual points
      </button>
    </details>
  );
}
