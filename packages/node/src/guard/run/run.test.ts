import { expect, test } from "vitest";
import { type GuardOptions, runGuarded } from "./run.ts";

const SCRIPT = new URL("../testing/tasks.worker.ts", import.meta.url);
const hasty = { seconds: 0.3 };
const frugal = { megabytes: 250, seconds: 50 };

function run(codes: string[], options: GuardOptions = {}) {
  return runGuarded(SCRIPT, codes, { noteCount: 1, ...options });
}

test.each([
  ["stuck", "for (;;);", hasty],
  ["stuck", "require('child_process').spawnSync('sleep', ['3']);", hasty],
  ["memory", "for (const all = []; ; ) all.push(1);", frugal],
  ["memory", "for (const all = []; ; ) all.push({});", frugal],
  ["memory", "for (const all = []; ; ) all.push(Buffer.alloc(1e7, 1));", frugal],
  ["memory", "new Array(1e9).fill(0);", frugal],
  ["flood", "for (;;) try { console.log(); } catch {}", { writes: 100 }],
  ["flood", "for (;;) process.stderr.write('x'.repeat(1e6));", {}],
  ["exited", "process.exit(3);", {}],
  ["threw", "null.x;", {}],
])("the stop is %s, at its task, for: %s", async (kind, code, limits) => {
  const stop = { kind, task: 1, notes: Float64Array.of(10) };
  expect(await run(["", code, ""], { limits })).toMatchObject(stop);
});

test("a request that makes V8 end the process is still a stop for memory", async () => {
  const stop = await run(["", "'x'.repeat(2e8).split('');"], { limits: { seconds: 50 } });
  expect(stop).toMatchObject({ kind: "memory", task: 1 });
});

test("a little output on each of many calls is no flood", async () => {
  const codes = Array(200).fill("console.log('hi');");
  expect(await run(codes, { limits: { writes: 1 } })).toEqual({ kind: "done", result: 600 });
});

test("many slow calls with long notes do not count against the memory", async () => {
  const codes = Array(40).fill("for (const end = Date.now() + 30; Date.now() < end; );");
  expect(await run(codes, { noteCount: 4e6, limits: frugal })).toMatchObject({ kind: "done" });
});

test("standard input is empty, so a read of it returns", async () => {
  const code = "process.stdout.write(require('fs').readFileSync(0));";
  expect(await run([code])).toEqual({ kind: "done", result: 0 });
});

test("an error before any task is the script's own, and is thrown", async () => {
  await expect(run(["("])).rejects.toThrow("Unexpected token");
});

test("an aborted run says so", async () => {
  const stop = new AbortController();
  const outcome = run(["for (;;);"], { signal: stop.signal });
  stop.abort();
  expect(await outcome).toEqual({ kind: "aborted" });
});
