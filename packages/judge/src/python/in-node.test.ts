import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test, vi } from "vitest";
import { withSnapshots } from "./in-node.ts";

const folder = mkdtempSync(join(tmpdir(), "halve-snapshots-"));
afterAll(() => rmSync(folder, { recursive: true }));

test("the first start leaves a snapshot for the next, and a damaged one is made again", async () => {
  const snapshot = Uint8Array.of(1, 2, 3);
  const load = vi.fn(async () => ({ makeMemorySnapshot: () => snapshot }));
  const start = withSnapshots(load, pathToFileURL(`${folder}/`));
  await start();
  await start();
  const file = join(folder, readdirSync(folder)[0]);
  writeFileSync(file, readFileSync(file).with(-1, 9));
  await start();
  await start();
  const [made, loaded] = [[{ _makeSnapshot: true }], [{ _loadSnapshot: snapshot }]];
  expect(load.mock.calls).toEqual([made, loaded, made, loaded]);
});
