import type { SheetTask } from "@halve/core";
import type { JSX } from "preact";
import { IndexedRow } from "./IndexedRow.tsx";
import { TaskTable } from "./TaskTable.tsx";

function RoomToAnswer({ task }: { readonly task: SheetTask }): JSX.Element {
  if (task.kind === "program") return <div class="program-room" />;
  if (task.kind === "table") return <TaskTable task={task} />;
  if (task.choices === undefined) return <p class="answer-line">Answer</p>;
  return (
    <ul class="choices">
      {task.choices.map((choice) => (
        <li key={choice}>{choice}</li>
      ))}
    </ul>
  );
}

/** A task as the student sees it. */
export function TaskView({ task }: { readonly task: SheetTask }): JSX.Element {
  return (
    <>
      <p>{task.prompt}</p>
      {task.kind === "table" && task.items && <IndexedRow items={task.items} />}
      <RoomToAnswer task={task} />
    </>
  );
}
