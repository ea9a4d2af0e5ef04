import { createRequire } from "node:module";
import { serveGuarded } from "../run/serve.ts";

/** Runs each piece of code as a task, and gives how much they printed. */
await serveGuarded((codes: string[], guard) => {
  let printed = 0;
  guard.onOutput = (text) => {
    printed += text.length;
  };
  const tasks = codes.map((code) => new Function("require", code));
  for (const [task, run] of tasks.entries()) {
    guard.notes[0] = 10 * task;
    guard.enter(task);
    run(createRequire(import.meta.url));
    guard.leave();
  }
  return printed;
});
