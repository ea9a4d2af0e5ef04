import type { Reading } from "@halve/classroom/picks";
import type { Range } from "@halve/core";
import { fileSizeProblem } from "@halve/core/input";

type Reader = typeof import("@halve/classroom/picks");
type Refusal = Extract<Reading, { ok: false }>;

function refusal(problem: string): Refusal {
  return { ok: false, problem, needsColumn: false, preview: [] };
}

const NOT_LOADED = refusal("The reader of picks did not load. Check your connection and reload.");

/** The reader brings a CSV parser with it, so it is fetched on first use. */
function loadReader(): Promise<Reader | null> {
  return import("@halve/classroom/picks").catch(() => null);
}

export async function readText(text: string, range: Range, column: string): Promise<Reading> {
  const reader = await loadReader();
  return reader?.readPicks(text, range, column.trim() || undefined) ?? NOT_LOADED;
}

export async function textOf(file: File): Promise<{ ok: true; text: string } | Refusal> {
  const reader = await loadReader();
  if (reader === null) return NOT_LOADED;
  const tooLarge = fileSizeProblem(file.size);
  if (tooLarge !== null) return refusal(tooLarge);
  try {
    return { ok: true, text: reader.decode(new Uint8Array(await file.arrayBuffer())) };
  } catch (error) {
    return refusal(error instanceof Error ? error.message : String(error));
  }
}
