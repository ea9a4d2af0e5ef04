import { script } from "virtual:javascript-runner";
import { connectToFrame } from "./frame.ts";
import { Host } from "./host.ts";

const newHost = (): Host => new Host((hear) => connectToFrame({ script }, hear));

/** A page's cells take turns. The lab may run for minutes, so they do not wait for a strategy. */
export const hosts = { cells: newHost(), strategy: newHost() } as const;
