import { answerText, type Question, type SheetTask } from "@halve/core";
import modelSearch from "@halve/course/exercises/search/solution.py?raw";
import type { JSX } from "preact";
import { TaskTable } from "./TaskTable.tsx";

function rightAnswers(question: Question): string {
  const answers = [question.answer, ...(question.alsoRight ?? [])];
  return answers.map((answer) => answerText({ ...question, answer })).join(" or ");
}

/** A task's answer, and why it is right. */
export function TaskKey({ task }: { readonly task: SheetTask }): JSX.Element {
  return (
    <>
      <p>
        {task.kind === "question" && <strong>{rightAnswers(task)}. </strong>}
        {task.explanation}
      </p>
      {task.kind === "table" && <TaskTable task={task} isKey />}
      {task.kind === "program" && <pre>{modelSearch.trim()}</pre>}
    </>
  );
}
