import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Host, withTimeout } from "./index.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const wait = (seconds: number) => vi.advanceTimersByTimeAsync(1000 * seconds);
const working = (subject: string) => ({ kind: "activity", activity: { subject } });

/** A host whose runner is played by the test. */
function fakeHost() {
  const connections = [];
  const host = new Host(
    withTimeout((say) => {
      const connection = { say, post: vi.fn(), close: vi.fn() };
      connections.push(connection);
      return connection;
    }),
  );
  return { host, connections, ask: (signal?: AbortSignal) => host.ask("cell", {}, { signal }) };
}

test("requests take turns on one connection", async () => {
  const { connections, ask } = fakeHost();
  const answers = [ask(), ask()];
  for (const turn of [1, 2]) {
    await wait(0);
    expect(connections[0].post).toHaveBeenCalledTimes(turn);
    connections[0].say({ kind: "output", output: turn });
    connections[0].say({ kind: "done", result: turn });
    expect(await answers[turn - 1]).toEqual({ kind: "done", result: turn, outputs: [turn] });
  }
  expect(connections).toHaveLength(1);
});

test("a slow start and slow work are waited for, as long as there are signs of life", async () => {
  const { connections, ask } = fakeHost();
  const answer = ask();
  await wait(100);
  for (let beat = 0; beat < 10; beat++) {
    connections[0].say(working("It"));
    await wait(9);
  }
  connections[0].say({ kind: "done" });
  expect(await answer).toMatchObject({ kind: "done" });
});

test("silence ends the connection, and the next request gets a new one", async () => {
  const { connections, ask } = fakeHost();
  const [first] = [ask(), ask()];
  await wait(0);
  connections[0].say(working("The loop"));
  await wait(10);
  expect((await first).message).toContain("The loop was stopped after 10 seconds");
  expect(connections[0].close).toHaveBeenCalled();
  expect(connections[1].post).toHaveBeenCalled();
});

test("a request that is stopped while it waits leaves the running one alone", async () => {
  const { connections, ask } = fakeHost();
  const [running, waiting] = [new AbortController(), new AbortController()];
  const answers = [ask(running.signal), ask(waiting.signal)];
  await wait(0);
  waiting.abort();
  expect(await answers[1]).toMatchObject({ kind: "stopped" });
  expect(connections[0].close).not.toHaveBeenCalled();
  running.abort();
  expect(await answers[0]).toMatchObject({ kind: "stopped" });
  await wait(0);
  expect(connections[0].close).toHaveBeenCalled();
  expect(connections).toHaveLength(1);
});

test("closing the host stops the running request, and does not block later ones", async () => {
  const { host, connections, ask } = fakeHost();
  const onAnswer = vi.fn();
  void ask().then(onAnswer);
  await wait(0);
  host.close();
  void ask();
  await wait(0);
  expect(onAnswer).toHaveBeenCalledWith(expect.objectContaining({ kind: "stopped" }));
  expect(connections[1].post).toHaveBeenCalled();
});

test("a runner that never starts is given up on", async () => {
  const answer = fakeHost().ask();
  await wait(120);
  expect((await answer).message).toContain("could not run");
});

test("a worker that dies between requests is replaced, and no request is blamed", async () => {
  const { connections, ask } = fakeHost();
  const first = ask();
  await wait(0);
  connections[0].say({ kind: "done" });
  await first;
  connections[0].say({ kind: "halted", cause: "exit" });
  void ask();
  await wait(0);
  expect(connections[1].post).toHaveBeenCalled();
});
