import * as fc from "fast-check";
import { expect, test } from "vitest";
import { explainRefusal, readLetter, readList, readWholeNumber, readYesNo } from "../index.ts";
import { seeded } from "../testing/arbitraries.ts";

/** The value that was read, or the reason that there is none. */
const outcome = (reading) => (reading.ok ? reading.value : reading.refusal);
const number = (text) => outcome(readWholeNumber(text));

test.each([
  [5, ["+5", "005", "5.0", "5.00", " 5 ", "5\r\n", "\ufeff5", "50e-1"]],
  [-5, ["-5", "\u22125"]],
  [0, ["0", "-0", "0e999"]],
  [50, ["５０"]],
  [2 ** 53 - 1, ["9007199254740991"]],
  [1000, ["1,000", "1 000", "1\u00a0000", "1\u202f000", "1\u2009000", "1_000", "1e3", "1E3"]],
  ["empty", ["", "  ", "\r\n", "\ufeff"]],
  ["ambiguous", ["1.000", "1,5", "-1.000", "1.000.000", "1,00"]],
  ["invalid", ["5.5", "12abc", "0x10", "²", "Infinity", "NaN", "--5", "1 2", "5.0000000000000001"]],
  ["too-large", ["9007199254740992", "-9007199254740992", "1e16", "1e999999999"]],
])("a number reads as %s when typed as any of %j", (expected, texts) => {
  expect(texts.map(number)).toEqual(texts.map(() => expected));
});

test.each([
  ["m", ["m", "M", "ｍ", "Ｍ", "\ufeff m\r\n"]],
  ["invalid", ["ab", "é", "e\u0301", "ı", "İ", "\u212a", "6", "[", "`"]],
])("a letter reads as %s when typed as any of %j", (expected, texts) => {
  expect(texts.map(readLetter).map(outcome)).toEqual(texts.map(() => expected));
});

test.each([
  [true, ["y", "YES", "YeS"]],
  [false, ["n", "No"]],
  ["invalid", ["maybe", "ye", "constructor", "__proto__"]],
])("a reply reads as %s when typed as any of %j", (expected, texts) => {
  expect(texts.map(readYesNo).map(outcome)).toEqual(texts.map(() => expected));
});

test("a list is split before its items are read", () => {
  const lists = ["5,100", "50, 217", "5,x", "5,"].map((text) => readList(text, readWholeNumber));
  expect(lists.map(outcome)).toEqual([[5, 100], [50, 217], "invalid", "empty"]);
});

test("a line may hold 1,000 characters and no more", () => {
  expect(number("5".padStart(1000))).toBe(5);
  expect(number("5".padStart(1001))).toBe("too-long");
  expect(number("🎲".repeat(1000))).toBe("invalid");
});

test("a refusal at a limit states the limit", () => {
  expect(explainRefusal("too-long")).toContain("1,000");
  expect(explainRefusal("too-large")).toContain("9,007,199,254,740,991");
});

test("any exact whole number is read back, however it is written", async () => {
  await fc.assert(
    fc.property(fc.maxSafeInteger(), fc.constantFrom("", ",", " ", "_"), (value, separator) => {
      expect(number(value.toLocaleString("en-US").replaceAll(",", separator))).toBe(value);
      expect(number(value.toExponential())).toBe(value);
    }),
    seeded,
  );
});

test("any text is refused, or read as the whole number that JavaScript sees in it", async () => {
  const nearNumbers = fc.string({ unit: fc.constantFrom(..."00159.,_ e+-５"), maxLength: 7 });
  await fc.assert(
    fc.property(fc.oneof(nearNumbers, fc.string({ unit: "binary" })), (text) => {
      const reading = readWholeNumber(text);
      const plain = Number(text.normalize("NFKC").replace(/[\s,_]/g, ""));
      return !reading.ok || (Number.isSafeInteger(plain) && reading.value === plain);
    }),
    { ...seeded, numRuns: 5000 },
  );
});

test("any text is a letter exactly when it is one Latin letter, narrow or wide", async () => {
  await fc.assert(
    fc.property(fc.oneof(fc.string({ maxLength: 2 }), fc.string({ unit: "binary" })), (text) => {
      expect(readLetter(text).ok).toBe(/^\s*[a-zA-Zａ-ｚＡ-Ｚ]\s*$/.test(text));
    }),
    seeded,
  );
});
