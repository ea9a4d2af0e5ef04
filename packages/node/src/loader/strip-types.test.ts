import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { cached } from "./strip-types.js";

const folder = mkdtempSync(join(tmpdir(), "halve-cache-"));
afterAll(() => rmSync(folder, { recursive: true }));

test("a result is reused for its own key only", () => {
  expect(cached(folder, "a", () => "first")).toBe("first");
  expect(cached(folder, "a", () => "second")).toBe("first");
  expect(cached(folder, "b", () => "third")).toBe("third");
});

test("a cache that cannot be written still gives the result", () => {
  const notAFolder = join(folder, "file");
  writeFileSync(notAFolder, "");
  expect(cached(notAFolder, "a", () => "result")).toBe("result");
});
