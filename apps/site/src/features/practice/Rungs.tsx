import type { JSX } from "preact";
import { Mark } from "../progress/Mark.tsx";
import type { TaskStatus } from "../progress/task.ts";
import { pathOf, type Rung } from "./place.ts";

export interface Group {
  readonly title: string;
  readonly summary: string;
  readonly rungs: readonly Rung[];
}

export interface RungsProps {
  readonly rungs: readonly Rung[];
  readonly next: Rung | undefined;
  statusOf(rung: Rung): TaskStatus;
}

const WORDS: Readonly<Record<TaskStatus, string>> = {
  left: "",
  begun: "Begun",
  finished: "Passed",
};

export function Rungs({ rungs, next, statusOf }: RungsProps): JSX.Element {
  return (
    <ol class="link-list">
      {rungs.map((rung) => (
        <li key={rung.id} data-status={statusOf(rung)}>
          <a href={pathOf(rung)}>
            <Mark status={statusOf(rung)} />
            <span>{rung.title}</span>
            <span class="status">{WORDS[statusOf(rung)] || (rung === next && "Next")}</span>
          </a>
        </li>
      ))}
    </ol>
  );
}
