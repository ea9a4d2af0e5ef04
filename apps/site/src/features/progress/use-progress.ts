import { useFromStore } from "../../platform/store/use-stored.ts";
import { type Progress, progressOf, type Task } from "./task.ts";

export function useProgress(tasks: readonly Task[]): Progress {
  return useFromStore(() => progressOf(tasks), { status: "left", left: tasks });
}
