import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { deserialize, serialize } from "node:v8";
import type { Ask } from "../host.ts";

const FOLDER = "node_modules/.cache/cells";

/**
 * Spares the next build from running the same code again. A run is seeded, and the script holds
 * the judge and the course, so nothing else can change its result.
 */
export function remembering(script: string, ask: Ask): Ask {
  return async (kind, details) => {
    const hash = createHash("sha256").update(script + JSON.stringify([kind, details]));
    const file = `${FOLDER}/${hash.digest("hex")}`;
    const known = await readFile(file)
      .then(deserialize)
      .catch(() => null);
    if (known) return known;
    const answer = await ask(kind, details);
    if (answer.kind === "done") {
      await mkdir(FOLDER, { recursive: true });
      await writeFile(file, serialize(answer));
    }
    return answer;
  };
}
