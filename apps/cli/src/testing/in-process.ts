import { vi } from "vitest";
import { runHalve } from "../program.ts";

/** Runs a command that reads no input, without the cost of starting Node. */
export async function halveInProcess(words: string) {
  const seen = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    vi.spyOn(process[name], "write").mockImplementation((text) => {
      seen[name] += text;
      return true;
    });
    // The command's listeners are meant to last until exit, and would pile up here.
    vi.spyOn(process[name], "on").mockReturnThis();
  }
  vi.spyOn(process, "once").mockReturnThis();
  try {
    await runHalve(words.split(" ").filter(Boolean));
    return { status: process.exitCode ?? 0, ...seen };
  } finally {
    process.exitCode = undefined;
    vi.restoreAllMocks();
  }
}
