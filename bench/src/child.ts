import { writeSync } from "node:fs";
import { CommandError, exitCodes, messageOf } from "@halve/node/terminal";
import { silenceOutput } from "./cases/silence.ts";
import { REPLY_PIPE, type Reply, type TaskName, tasks } from "./cases/tasks.ts";

async function answer(name: TaskName, request: string): Promise<Reply<unknown>> {
  try {
    const task = await tasks[name]();
    return { result: await task(JSON.parse(request)) };
  } catch (error) {
    return {
      problem: messageOf(error),
      exitCode: error instanceof CommandError ? error.exitCode : exitCodes.badUsage,
    };
  }
}

silenceOutput();
const [name, request = ""] = process.argv.slice(2);
writeSync(REPLY_PIPE, JSON.stringify(await answer(name as TaskName, request)));
// A user's file may have left a timer running.
process.exit();
