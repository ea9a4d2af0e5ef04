import { script } from "virtual:javascript-runner";
import { Host, withTimeout } from "@halve/judge/jobs";
import { connectToFrame } from "./frame.ts";
import type { AskSandbox, Output, SandboxJobs } from "./protocol.ts";

const newHost = (): AskSandbox =>
  new Host<SandboxJobs, Output>(withTimeout((hear) => connectToFrame({ script }, hear))).ask;

/** A page's cells take turns. The lab may run for minutes, so they do not wait for a strategy. */
export const hosts = { cells: newHost(), strategy: newHost() } as const;
