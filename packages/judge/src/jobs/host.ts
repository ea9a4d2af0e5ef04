import {
  type Activity,
  type Answer,
  type AskJob,
  type AskOptions,
  type JobMessage,
  type JobOutcome,
  type JobRequest,
  type JobTable,
  STOPPED,
} from "./protocol.ts";

/** A way to a worker, which serves one request at a time. */
export interface Connection {
  post(request: JobRequest): void;
  /** Ends the worker, even in the middle of a loop. Nothing more is heard from it. */
  close(): void;
}

/** Starts a worker. Each place where code can run has a transport of its own. */
export type Transport<Output = never> = (hear: (message: JobMessage<Output>) => void) => Connection;

/** Sends requests to one worker in turn, and starts a new one after it has had to end it. */
export class Host<Jobs extends JobTable, Output = never> {
  private readonly connect: Transport<Output>;
  private connection: Connection | null = null;
  private hear: ((message: JobMessage<Output> | typeof STOPPED) => void) | null = null;
  private idle: Promise<unknown> = Promise.resolve();

  constructor(connect: Transport<Output>) {
    this.connect = connect;
  }

  readonly ask: AskJob<Jobs, Output> = (job, details, options = {}) =>
    new Promise<Answer<never, Output>>((resolve, reject) => {
      const { signal, timeoutSeconds } = options;
      const leaveQueue = (): void => resolve({ ...STOPPED, outputs: [] });
      const takeTurn = async (): Promise<void> => {
        signal?.removeEventListener("abort", leaveQueue);
        if (signal?.aborted) leaveQueue();
        else resolve(await this.send({ job, details, timeoutSeconds }, options));
      };
      if (signal?.aborted) return leaveQueue();
      signal?.addEventListener("abort", leaveQueue);
      this.idle = this.idle.then(takeTurn).catch(reject);
    });

  /** Ends the worker, and stops the request that it is serving. */
  close(): void {
    this.connection?.close();
    this.connection = null;
    this.hear?.(STOPPED);
  }

  private send<Value>(request: JobRequest, options: AskOptions): Promise<Answer<Value, Output>> {
    const { signal, onActivity, onProgress } = options;
    return new Promise((resolve) => {
      const outputs: Output[] = [];
      let activity: Activity | undefined;

      const finish = (outcome: JobOutcome<unknown>): void => {
        signal?.removeEventListener("abort", stop);
        this.hear = null;
        if (outcome.kind === "stopped" || outcome.kind === "halted" || outcome.isSpent)
          this.close();
        resolve({ ...(outcome as JobOutcome<Value>), outputs, activity });
      };
      const stop = (): void => finish(STOPPED);

      this.hear = (message): void => {
        if (message.kind === "activity") {
          activity = message.activity;
          onActivity?.(activity);
        } else if (message.kind === "progress") onProgress?.(message.fraction);
        else if (message.kind === "output") outputs.push(message.output);
        else finish(message);
      };
      signal?.addEventListener("abort", stop);
      // A worker that speaks between requests has died, so the next request needs a new one.
      this.connection ??= this.connect((message) =>
        this.hear ? this.hear(message) : this.close(),
      );
      this.connection.post(request);
    });
  }
}
