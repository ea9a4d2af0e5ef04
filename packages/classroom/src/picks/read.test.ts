import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readPicks } from "./index.ts";
import { range, savedClasses, weightsOf } from "./testing/classes.ts";

function countsIn(source, column?) {
  const reading = readPicks(source, range, column);
  if (!reading.ok) return reading.problem;
  return Object.fromEntries(
    reading.weights.flatMap((weight, place) => (weight ? [[place + 1, weight]] : [])),
  );
}

const clean = { 7: 2, 42: 1 };

test.each([
  "7\n42\n7",
  "7, 42, 7",
  "7,2\n42,1\n",
  "number,count\n7,2\n42,1\n50,0\n51,\nTotal,3\n",
  "Count;Number\r\n2;7\r\n1;42\r\n",
  "Picks; class 7B, Monday\n\nnumber,count\n\n7,2\n,\n42,1",
  "Period,3\nnumber,count\n7,1\n42,1\nnumber,count\n7,1",
  "Our picks\n7,2\n42,1",
  "Class picks\nZahl\n7\n42\n7",
  "sep=;\nname;pick\nA;7\nB;42\nC;\nD;7",
  '"Timestamp","Name","Pick a number from 1 to 100"\n"2026-01-05 09:00","A, B","7"\n"2026-01-05 09:01","C\nD","42"\n"2026-01-05 09:02","E","7.0"',
  "Student number\tAge\tNumber\n1\t18\t7\n2\t19\t42\n3\t18\t７",
  "A,7,2026-01-05\nB,42,2026-01-05\nC,7,2026-01-05",
  "Number,Number of students\n7,2\n42,1",
  "Timestamp,Name a number from 1 to 100,How old are you?\nMon,7,14\nTue,42,14\nWed,7,15",
  "Timestamp,Pick a number,How many guesses did it take?\nMon,7,5\nTue,42,6\nWed,7,4",
  "Name,Pick\nAna,7\nMax,42\nCy,7\nAverage,19\nClass total,56",
  "Name,Pick\nAverage,19\nBlank,7\nMost Jan,42\nCy,7",
  "Name,Pick\nAna,7\nBo,42\nSubtotal,49\nCy,7\nSubtotal,7",
  "Row Labels,Count of Pick\n7,2\n42,1\n(blank),\nGrand Total,3",
  "Pick,Score\n7,3\n42,5\n7,1",
  "Ana;7,00\nBo;42,00\nCy;7,0",
  `Pick,Comment\n7,${"so ".repeat(500)}\n42,\n7,average`,
  "7 42 7",
  "Picks\n7, 42, 7",
  "Mary Jane 7\nBo 42\nCy 7",
  "Pick a number of your choice\n7\n42\n7",
])("%j is read as two 7s and a 42", (text) => {
  expect(countsIn(text)).toEqual(clean);
});

const absentee = Array.from({ length: 28 }, (_, row) => `${row + 1},${97 - row}`).toSpliced(11, 1);

test.each([
  "Timestamp,Name a number from 1 to 100,How tall are you?\nMon,7,14\nTue,42,15",
  "Timestamp,Pick a number,How many guesses did your partner need?\nMon,7,5\nTue,42,6",
  "Number,Class A\n7,30\n37,2",
  "Pick,Anzahl\n7,3\n42,5\nPick,Anzahl\n7,1",
  "Class,Pick,Anzahl\n7a,7,3\n7a,42,5\n7b,7,1",
  "Number,Percent\n7,30\n37,70",
  "#,Class A\n7,30\n37,2",
  "Number,Name,Zahl\n1,Ana,7\n1,Bo,42",
  "Name,Pick,Weight\nAna,7,50\nBo,42,61",
  "Name,Age\nAna,14\nBo,15",
  "Who,Pick,Weight\nAna,7,50\nBo,42,61",
  "Timestamp,What number comes to mind?,Your answer\nMon,7,4\nTue,9,4",
  "Timestamp,Pick a number you like,Shoe size\nMon,seven,4\nTue,nine,5",
  "7: 2\n42: 1",
  "7 x2\n42 x1",
  "Ana,7,14\nBo,42,15",
  "1 97\n2 34\n3 50",
  "1,97\n2,absent\n3,absent",
  "7,42,13\n50,8,9",
  absentee.join("\n"),
  absentee.toSpliced(11, 0, "12,").join("\n"),
])("%j leaves a doubt, so the reader asks", (text) => {
  expect(readPicks(text, range)).toMatchObject({ ok: false, needsColumn: true });
});

test.each([
  ["7\n101", "Line 2: 101 is outside the range 1 to 100."],
  ["7,2\n42,-1", "Line 2: The count -1 is negative."],
  ['name,pick\n"A\nB",7\n\nC,seven', 'Line 5: "seven" in column B ("pick") cannot be read.'],
  ["name,pick\nA,seven\nB,7", 'Line 2: "seven"'],
  ["4O\n7", 'Line 1: "4O"'],
  ["#DIV/0!\n7", 'Line 1: "#DIV/0!"'],
  ["number,count\n7,\n42,", "no picks"],
  [Buffer.from("7\n42\n9\0\n"), "Save it as UTF-8"],
  [Buffer.from("7\n42\n", "utf16le"), "Save it as UTF-8"],
  ["5.5\n7", 'Line 1: "5.5"'],
  ["number;count\n7;1.000", /Line 2: .*ambiguous/],
  ["pick\n7\n7\n1,5", /Line 4: .*ambiguous/],
  ["7\n1,5\n9", /Line 1: .*ambiguous/],
  ["first,second\n7,8\n42,9", /Line 1: .*column A \("first"\) or column B/],
  ["number,Anzahl\n7,2\n42,1", /Line 1: .*ambiguous/],
  ["7,8\n7,9", /Line 1: .*ambiguous/],
  [Array.from({ length: 12 }, (_, row) => `${row + 1},50`).join("\n"), /ambiguous/],
  ["number,count\n7,2\n,2", "Line 3: There is a count, but no number."],
  ['7\n"42\n7', "Line 2: A quotation mark"],
  ["number,count\n7,0", "no picks"],
  ["", "no numbers"],
  [`7\n${"7".repeat(1001)}`, /^Line 2: "7{60}…" in column A cannot be read/],
  [`a,7\n${"b,".repeat(50_001)}`, "Line 2: A row can hold at most 100,000"],
  ["Timestamp,Pick a number\n2026-09-14,seven\n2026-09-14,42", 'Line 2: "seven"'],
  ["Zeit,Zahl\n2026-09-14,sieben\n2026-09-14,42", 'Line 2: "sieben"'],
  ["Pick a number\ndunno\n42", 'Line 2: "dunno"'],
  ["Pick\n7\n9\nTotal\n16", "Line 5: This looks like the summary"],
  ["Name,Pick\nAna,7\nBo,42\nAverage,24.5\nSD,25", "Line 5: This looks like the summary"],
  ["7, 42, x, 9", 'Line 1: "x"'],
  [
    "Name,Pick\nAna,7\nBo,42\nMin,7\nMax,42",
    "Line 4: This looks like the lowest of the rows above",
  ],
  ["Name,Pick\nAna,7\nBo,42\n,49", "Line 4: This looks like the sum of the rows above"],
  [Buffer.from("PK\x03\x04"), "save the sheet as CSV"],
])("bad input %# is refused with its line and cause", (source, problem) => {
  expect(countsIn(source)).toMatch(problem);
});

test("a long file with Windows line endings keeps its line numbers", () => {
  expect(countsIn(`${"7\r\n".repeat(12_000)}101`)).toMatch("Line 12001: 101");
});

test("names in Windows-1252 do no harm", () => {
  expect(countsIn(Buffer.from("Name,Pick\nZoë,7\nRené,42\nAndré,7", "latin1"))).toEqual(clean);
});

test("a file past the limit is refused", () => {
  expect(countsIn(new Uint8Array(10_000_001))).toContain("at most 10 MB");
});

test("naming a column settles it, by heading, letter or position", () => {
  const text = "first,second\n1,7\n2,42\n3,7";
  for (const column of ["Second", "b", "2"]) expect(countsIn(text, column)).toEqual(clean);
  expect(countsIn("Zahl;Anzahl\n7;2\n42;1", "A,B")).toEqual(clean);
  expect(countsIn(text, "D")).toContain('There is no column "D"');
});

test("a list may run over several lines, with or without commas", () => {
  expect(countsIn("7, 42, 7\n23")).toEqual({ 7: 2, 23: 1, 42: 1 });
  expect(countsIn("7 42 13\n50 7 7")).toEqual({ 7: 3, 13: 1, 42: 1, 50: 1 });
  expect(countsIn("7,42\n7,", "all")).toEqual(clean);
});

test("a named column takes only counts that are beyond doubt, and can be told to take none", () => {
  const form = "Timestamp,Pick a number,How many guesses did your partner need?\nMon,7,5\nTue,42,6";
  expect(countsIn(form, "B")).toEqual({ 7: 1, 42: 1 });
  expect(countsIn("number,count\n7,2\n42,1", "A")).toEqual(clean);
  expect(countsIn("number,count\n7,2\n42,1", "A,none")).toEqual({ 7: 1, 42: 1 });
  expect(countsIn("number,How many went for it\n7,2\n42,1", "A")).toContain("holds counts");
});

test("the preview marks the columns in use, and gives each a name that chooses it", () => {
  expect(readPicks("b,a\n7,2\n42,1", range, "1,2").preview).toMatchObject([
    { letter: "A", key: "1", heading: "b", cells: ["7", "42"], use: "numbers" },
    { letter: "B", key: "2", heading: "a", cells: ["2", "1"], use: "counts" },
  ]);
});

test("it says how the file was read", () => {
  expect(readPicks("A,7\nB,42", range).description).toBe("2 picks from column B");
  expect(readPicks("Title\nnumber,count\n7,2", range).description).toBe(
    '2 picks from column A ("number"), with counts from column B ("count"), passing over line 1',
  );
});

test("no text makes it throw", async () => {
  const pieces = fc.constantFrom(
    "7",
    "42",
    ",",
    ";",
    "\n",
    '"',
    "pick",
    "count",
    "total",
    " ",
    "-",
  );
  await fc.assert(
    fc.property(fc.array(pieces, { maxLength: 20 }), (parts) => {
      const reading = readPicks(parts.join(""), range);
      expect(reading.ok ? reading.description : reading.problem).not.toMatch(/undefined|NaN/);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

const runs = { seed: 1, numRuns: 400 };

test("a class is read rightly, or else the reader asks, and only if there is a doubt", async () => {
  await fc.assert(
    fc.property(savedClasses, ({ picks, bytes, isPlain }) => {
      const reading = readPicks(bytes, range);
      const mustRead = reading.ok || isPlain;
      expect(reading).toMatchObject(
        mustRead ? { weights: weightsOf(picks) } : { needsColumn: true },
      );
    }),
    runs,
  );
});

test("the teacher's answer always settles it", async () => {
  await fc.assert(
    fc.property(savedClasses, ({ picks, bytes, answer }) => {
      expect(readPicks(bytes, range, answer)).toMatchObject({ weights: weightsOf(picks) });
    }),
    runs,
  );
});
