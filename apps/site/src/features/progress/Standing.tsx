import { useFromStore } from "../../platform/store/use-stored.ts";
import { Mark } from "./Mark.tsx";
import { type ChapterTask, progressOf, type TaskProgress } from "./task.ts";

export function useProgress(tasks: readonly ChapterTask[]): TaskProgress {
  return useFromStore(() => progressOf(tasks), { status: "left", left: tasks });
}

interface Props {
  readonly tasks: readonly ChapterTask[];
  /** Shows only the mark. The words are then for a screen reader. */
  readonly isBrief?: boolean;
}

/** How far the reader is with a chapter, or with a section of one. */
export function Standing({ tasks, isBrief = false }: Props): JSX.Element {
  const { status, left } = useProgress(tasks);
  const done = tasks.length - left.length;
  const words = {
    left: "Not begun",
    begun: done === 0 ? "Begun" : `Begun: ${done} of ${tasks.length} done`,
    finished: "Finished",
  }[status];
  return (
    <span class="standing nowrap-row" data-status={status}>
      <Mark status={status} />
      <span class={isBrief ? "visually-hidden" : undefined}>{words}</span>
    </span>
  );
}
