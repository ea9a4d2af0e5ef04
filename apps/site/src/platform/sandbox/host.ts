import type { Output } from "./output.ts";
import {
  CANNOT_RUN,
  type Ending,
  type Kind,
  type Message,
  type Request,
  type Requests,
  type Results,
  type Work,
} from "./protocol.ts";

/** A place where the runner lives. It serves one request at a time. */
export interface Connection {
  post(request: Request): void;
  /** Ends it, even in the middle of a loop. Nothing more is heard from it. */
  close(): void;
}

export type Connect = (hear: (message: Message) => void) => Connection;

/** How a request ended, or how the host ended it. */
export type Outcome<Result> =
  | Ending<Result>
  | { readonly kind: "silent"; readonly message: string; readonly work: Work }
  | { readonly kind: "stopped"; readonly message: string };

export type Answer<Result> = Outcome<Result> & { readonly outputs: readonly Output[] };

export interface AskOptions {
  readonly signal?: AbortSignal;
  onWork?(work: Work): void;
}

export type Ask = <Asked extends Kind>(
  kind: Asked,
  details: Requests[Asked],
  options?: AskOptions,
) => Promise<Answer<Results[Asked]>>;

export const STOPPED = { kind: "stopped", message: "Stopped." } as const;

const SECONDS_TO_START = 120;

/** Silence is counted in ticks, so that the time a phone spends asleep is only one of them. */
const TICKS = 10;

/** Serves requests in turn on one connection, and makes a new one after it has had to end it. */
export class Host {
  private readonly connect: Connect;
  private readonly secondsOfSilence: number;
  private connection: Connection | null = null;
  private hear: ((message: Message) => void) | null = null;
  private idle: Promise<unknown> = Promise.resolve();

  constructor(connect: Connect, secondsOfSilence: number = 10) {
    this.connect = connect;
    this.secondsOfSilence = secondsOfSilence;
  }

  readonly ask: Ask = <Asked extends Kind>(
    kind: Asked,
    details: Requests[Asked],
    options: AskOptions = {},
  ) =>
    new Promise<Answer<Results[Asked]>>((resolve, reject) => {
      const leaveQueue = (): void => resolve({ ...STOPPED, outputs: [] });
      const takeTurn = async (): Promise<void> => {
        options.signal?.removeEventListener("abort", leaveQueue);
        if (options.signal?.aborted) leaveQueue();
        else resolve((await this.serve({ kind, details }, options)) as Answer<Results[Asked]>);
      };
      if (options.signal?.aborted) return leaveQueue();
      options.signal?.addEventListener("abort", leaveQueue);
      this.idle = this.idle.then(takeTurn).catch(reject);
    });

  private serve(request: Request, { signal, onWork }: AskOptions): Promise<Answer<unknown>> {
    return new Promise((resolve) => {
      const outputs: Output[] = [];
      let timer: ReturnType<typeof setInterval> | undefined;

      const finish = (outcome: Outcome<unknown>): void => {
        clearInterval(timer);
        signal?.removeEventListener("abort", stop);
        this.hear = null;
        resolve({ ...outcome, outputs });
      };
      const force = (outcome: Outcome<unknown>): void => {
        this.connection?.close();
        this.connection = null;
        finish(outcome);
      };
      const stop = (): void => force(STOPPED);
      const forceAfter = (seconds: number, outcome: Outcome<unknown>): void => {
        let ticks = 0;
        clearInterval(timer);
        timer = setInterval(() => ++ticks === TICKS && force(outcome), (1000 * seconds) / TICKS);
      };
      const waitOn = (work: Work): void => {
        forceAfter(this.secondsOfSilence, { kind: "silent", message: this.timedOut(work), work });
        onWork?.(work);
      };

      this.hear = (message): void => {
        if (message.kind === "working") waitOn(message.work);
        else if (message.kind === "output") outputs.push(message.output);
        else if (message.isSpent) force(message);
        else finish(message);
      };
      signal?.addEventListener("abort", stop);
      forceAfter(SECONDS_TO_START, CANNOT_RUN);
      this.connection ??= this.connect((message) => this.hear?.(message));
      this.connection.post(request);
    });
  }

  private timedOut({ task }: Work): string {
    return `${task} was stopped after ${this.secondsOfSilence} seconds. Does it have a loop that never ends?`;
  }
}
