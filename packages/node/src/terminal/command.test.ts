import { afterEach, expect, test, vi } from "vitest";
import { interruptible, UsageError } from "./command.ts";

afterEach(() => {
  process.exitCode = undefined;
  vi.restoreAllMocks();
});

test.each([
  ["gives a result", async () => "late"],
  ["fails", () => Promise.reject(new UsageError("The file is no strategy."))],
])("work that %s after Ctrl-C ends with the notice alone", async (_, rest) => {
  vi.spyOn(process, "once").mockImplementation((_, pressCtrlC) => pressCtrlC());
  const stopped = { message: "Stopped.", exitCode: 130 };
  await expect(interruptible("Stopped.", rest)).rejects.toMatchObject(stopped);
});
