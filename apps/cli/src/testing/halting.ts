import { loadExercise } from "@halve/course";
import { javascriptRuntime, Scope } from "@halve/judge/javascript";
import { judgeJobs, runJob } from "@halve/judge/jobs";

/**
 * Does the judge's jobs in this process, and answers as the guard would if it halted the code
 * where that calls `halt()`. The guard's own tests show which code leads to which halt.
 */
export function askHalting(ending: object) {
  return async (job, details, { onActivity = (_) => {} } = {}) => {
    let activity: object | undefined;
    let isHalted = false;
    const halt = () => {
      isHalted = true;
      throw new Error("Halted.");
    };
    const openScope = () => new Scope({ log: () => {}, globals: { halt } });
    const context = {
      announce(latest) {
        if (isHalted) return;
        activity = latest;
        onActivity(latest);
      },
      beat: () => {},
      mute: () => {},
      loadTask: loadExercise,
      openRuntime: () => javascriptRuntime({ openScope }),
    };
    const finished = await runJob(judgeJobs, { job, details }, context);
    return { ...(isHalted ? ending : finished), activity, outputs: [] };
  };
}
