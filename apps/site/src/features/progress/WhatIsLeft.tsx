import { countOf } from "@halve/core";
import { Mark } from "./Mark.tsx";
import { Standing, useProgress } from "./Standing.tsx";
import type { ChapterTask } from "./task.ts";

/** The end of a chapter. */
export function WhatIsLeft({ tasks }: { readonly tasks: readonly ChapterTask[] }): JSX.Element {
  const { status, left } = useProgress(tasks);
  return (
    <section class="what-is-left" data-status={status} aria-label="What is left">
      <p class="title nowrap-row">
        {status === "finished" && <Mark status={status} />}
        {status === "finished"
          ? "You have finished this chapter."
          : `${countOf(left.length, "thing")} left in this chapter`}
      </p>
      {left.length > 0 && (
        <ul class="bare-list">
          {left.map((task) => (
            <li key={task.anchor} class="nowrap-row">
              <Standing tasks={[task]} isBrief />
              <a href={`#${task.anchor}`}>{task.label}</a>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
