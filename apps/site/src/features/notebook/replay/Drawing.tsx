import { sizeOf, stepsOf } from "@halve/core";
import type { Replay } from "@halve/judge";
import type { JSX } from "preact";
import { centreOf, percent } from "../../../ui/figures/axis.ts";
import { BoxRow } from "../../../ui/figures/BoxRow.tsx";
import { NumberLine, type Pin } from "../../../ui/figures/NumberLine.tsx";
import { boxesAt, isDrawnLarge, linesOfTags, partsAt } from "./boxes.ts";
import { Curve } from "./Curve.tsx";

interface Props {
  readonly replay: Replay;
  readonly position: number;
}

function illegalPin({ range, ending: { returned } }: Replay): Pin | undefined {
  if (returned === null) return undefined;
  const value = Math.max(range.min, Math.min(returned, range.max));
  return { value, tone: "problem", text: `× ${returned}` };
}

function Game({ replay, position }: Props): JSX.Element {
  const { range, answers, steps } = replay;
  const secret = answers?.min ?? range.min;
  const guesses = steps.slice(0, position).flatMap(({ look }) => look ?? []);
  const pin = position > steps.length ? illegalPin(replay) : undefined;
  return (
    <div class="game-line">
      <NumberLine range={range} steps={stepsOf(guesses, secret, range)} pin={pin} />
      <span class="secret" style={{ left: percent(centreOf(secret, range)) }} />
    </div>
  );
}

function Parts({ replay, position }: Props): JSX.Element {
  const isEmpty = (name: string): boolean =>
    replay.parts.some((part) => part.name === name && part.size === 0);
  return (
    <div class="searched parts">
      {partsAt(replay, position).map(({ name, boxes }) => [
        <code key={name}>{name}</code>,
        isEmpty(name) ? <p class="empty">no items</p> : <BoxRow label={name} boxes={boxes} />,
      ])}
    </div>
  );
}

/** The input, as the reader's code has left it so far. */
export function Drawing({ replay, position }: Props): JSX.Element {
  const { kind, range } = replay;
  if (kind === "game") return <Game replay={replay} position={position} />;
  if (kind === "curve") return <Curve replay={replay} position={position} />;
  if (replay.parts.length > 0) return <Parts replay={replay} position={position} />;
  const boxes = boxesAt(replay, position);
  return (
    <div
      class={isDrawnLarge(boxes) ? "searched large" : "searched"}
      style={{ "--lines": linesOfTags(replay) }}
    >
      {replay.question && <p class="note">{replay.question}</p>}
      {sizeOf(range) < 1 && <p class="empty">no items</p>}
      {boxes.length > 0 && (
        <BoxRow
          label={kind === "test" ? "False or true, for each number" : "Array"}
          boxes={boxes}
        />
      )}
    </div>
  );
}
