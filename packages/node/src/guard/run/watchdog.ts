import type { GuardLimits } from "./limits.ts";
import type { Pulse } from "./pulse.ts";

/** Code can fill some gigabytes a second, so the looks must be close together. */
const LOOK_MILLISECONDS = 10;
/** A longer gap between looks means that the process was suspended, which is not the code's fault. */
const LONGEST_GAP_MILLISECONDS = 250;
/** A call that has taken this share of the memory when its time is up was slowed by taking it. */
const GREEDY_SHARE = 0.3;

interface Alarms {
  /** True when a call has lasted from one look to the next, and false when it is over. */
  onSlowCall(isSlow: boolean): void;
  onLimit(kind: "stuck" | "memory"): void;
}

/** Watches the time that each call takes, and from the first call on, this whole process's memory. */
export function startWatchdog(pulse: Pulse, limits: GuardLimits, alarms: Alarms): void {
  const mostBytes = limits.megabytes * 1e6;
  let lastCall: number | null = null;
  let lastLook = performance.now();
  let callMilliseconds = 0;
  let bytesBeforeCall = 0;
  setInterval(() => {
    const call = pulse.currentCall;
    const now = performance.now();
    const bytes = process.memoryUsage.rss() - pulse.excusedBytes;
    const wasSlow = callMilliseconds > 0;
    const isSlow = call !== null && call === lastCall;
    const gap = Math.min(now - lastLook, LONGEST_GAP_MILLISECONDS);
    callMilliseconds = isSlow ? callMilliseconds + gap : 0;
    if (!isSlow) bytesBeforeCall = bytes;
    lastCall = call;
    lastLook = now;

    if (isSlow !== wasSlow) alarms.onSlowCall(isSlow);
    if (bytes > mostBytes && pulse.lastTask !== null) alarms.onLimit("memory");
    else if (callMilliseconds > limits.seconds * 1000) {
      alarms.onLimit(bytes - bytesBeforeCall > GREEDY_SHARE * mostBytes ? "memory" : "stuck");
    }
  }, LOOK_MILLISECONDS);
}
