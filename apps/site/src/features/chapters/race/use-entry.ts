import { defaultRange } from "@halve/core";
import type { JobOutcome } from "@halve/judge/jobs";
import { useEffect, useState } from "preact/hooks";
import type { Games } from "../../../platform/sandbox/protocol.ts";
import { useSandbox } from "../../../platform/sandbox/use-sandbox.ts";
import { useSharedCode, useYourCode } from "../../yours/use-your-code.ts";
import { yourStrategy } from "../../yours/yours.ts";

export interface Entry {
  readonly hasCode: boolean;
  /** True while the cell shows a link's code, which is then the code that races. */
  readonly isShared: boolean;
  readonly isRunning: boolean;
  /** True if the code has changed since it was entered. Its games and problem are then gone. */
  readonly isStale: boolean;
  readonly games: Games | null;
  readonly problem: string | null;
  enter(): void;
  stop(): void;
}

/** Plays every secret at one press, so that moving the slider never runs the reader's code. */
export function useEntry(seed: number): Entry {
  const ownCode = useYourCode();
  const sharedCode = useSharedCode();
  const code = sharedCode ?? ownCode;
  const job = useSandbox("strategy");
  const [entered, setEntered] = useState<
    (JobOutcome<Games> & { code: string; seed: number }) | null
  >(null);
  useEffect(job.cancel, [code, seed]);

  const enter = (): void => {
    if (code === null) return;
    void job.start(
      (ask) => ask("playEverySecret", { ...yourStrategy(code), range: defaultRange, seed }),
      (outcome) => setEntered({ ...outcome, code, seed }),
    );
  };

  const isRunning = job.progress !== null;
  const current = entered?.code === code && entered.seed === seed ? entered : null;
  return {
    hasCode: code !== null,
    isShared: sharedCode !== null,
    isRunning,
    isStale: entered !== null && entered.code !== code,
    games: current?.kind === "done" ? current.result : null,
    problem: current && current.kind !== "done" && !isRunning ? current.message : null,
    enter,
    stop: job.cancel,
  };
}
