import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { readTextFile } from "./files.ts";

const folder = mkdtempSync(join(tmpdir(), "halve-guard-"));
afterAll(() => rmSync(folder, { recursive: true }));

function read(bytes: Buffer) {
  writeFileSync(join(folder, "file"), bytes);
  return readTextFile(join(folder, "file"));
}

const text = "// José\r\nlet low = 0;";

test.each([
  ["UTF-8", Buffer.from(text)],
  ["UTF-8 with a byte-order mark", Buffer.from(`\ufeff${text}`)],
  ["UTF-16 as PowerShell writes it", Buffer.from(`\ufeff${text}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
])("%s is read", (_, bytes) => {
  expect(read(bytes)).toEqual({ ok: true, value: text });
});

test.each([
  ["There is no such file.", () => readTextFile(join(folder, "gone"))],
  ["This is not plain text. Save it as UTF-8.", () => read(Buffer.from(text, "utf16le"))],
  ["This is a folder, not a file.", () => readTextFile(folder)],
  ["A file can hold at most 10 MB.", () => read(Buffer.alloc(10_000_001))],
])("a refusal says why: %s", (problem, attempt) => {
  expect(attempt()).toEqual({ ok: false, refusal: problem });
});
