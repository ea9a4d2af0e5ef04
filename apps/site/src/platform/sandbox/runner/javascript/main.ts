// The entry of the script that runs in the sandbox's worker, and on a thread of the build.
import type { Request } from "../../protocol.ts";
import { serve } from "../serve.ts";
import { javascript } from "./engine.ts";

// Deep enough to find the cell's line under the frames of core.
Error.stackTraceLimit = 50;

globalThis.onmessage = ({ data }: MessageEvent<Request>): void => void serve(javascript, data);
