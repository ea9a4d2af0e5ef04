import { useState } from "preact/hooks";
import { useSandbox } from "../../platform/sandbox/use-sandbox.ts";
import type { ExperimentRequest } from "../../platform/workers/strategies.worker.ts";
import type { WorkerJob } from "../../platform/workers/use-worker.ts";
import { useExperiment } from "../../platform/workers/use-worker.ts";
import { yourStrategy } from "../yours/yours.ts";
import { type LabRun, withYours } from "./with-yours.ts";

export interface ContestRequest extends ExperimentRequest {
  readonly yourCode: string | null;
}

/** How much of the progress bar the reader's strategy gets. */
const YOUR_SHARE = 0.5;

/** Runs the reader's strategy in the sandbox, if it takes part, and then the others in a worker. */
export function useContest(): WorkerJob<ContestRequest, LabRun> {
  const job = useSandbox("strategy");
  const task = useExperiment();
  const [share, setShare] = useState(0);

  const stop = (): void => {
    job.cancel();
    task.stop();
  };

  const start = ({ yourCode, ...request }: ContestRequest, onDone: (run: LabRun) => void): void => {
    stop();
    setShare(yourCode === null ? 0 : YOUR_SHARE);
    if (yourCode === null) task.start(request, onDone);
    else {
      const written = yourStrategy(yourCode);
      void job.start(
        (ask) => ask("experiment", { ...written, settings: request.settings }),
        (own) => task.start(request, (others) => onDone(withYours(others, written.cell, own))),
      );
    }
  };

  const ofYours = job.progress === null ? null : share * job.progress;
  const ofOthers = task.progress === null ? null : share + (1 - share) * task.progress;
  return { progress: ofYours ?? ofOthers, failure: task.failure, start, stop };
}
