export type TaskMessage<Result> =
  | { readonly kind: "progress"; readonly fraction: number }
  | { readonly kind: "done"; readonly result: Result }
  | { readonly kind: "failed"; readonly message: string };

const PROGRESS_INTERVAL_MS = 80;

/** A worker's side of a task: does the work that it is sent, and reports back as it goes. */
export function serveTask<Request, Result>(
  work: (request: Request, report: (fraction: number) => void) => Result | Promise<Result>,
): void {
  const send = (message: TaskMessage<Result>): void => postMessage(message);
  let lastReport = 0;
  const report = (fraction: number): void => {
    if (performance.now() - lastReport < PROGRESS_INTERVAL_MS) return;
    lastReport = performance.now();
    send({ kind: "progress", fraction });
  };

  addEventListener("message", async ({ data }: MessageEvent<Request>) => {
    try {
      send({ kind: "done", result: await work(data, report) });
    } catch (error) {
      send({ kind: "failed", message: error instanceof Error ? error.message : String(error) });
    }
  });
}
