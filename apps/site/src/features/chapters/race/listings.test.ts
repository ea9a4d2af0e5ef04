import { execFileSync } from "node:child_process";
import { binary, bruteForce, byTen, numbersIn } from "@halve/core";
import { expect, test } from "vitest";

const ends = numbersIn({ min: -5, max: 30 });
const calls = ends.flatMap((low) => ends.filter((high) => high >= low).map((high) => [low, high]));

test.each([
  ["binary", binary],
  ["brute_force", bruteForce],
  ["by_ten", byTen],
])("%s.py guesses as core's strategy does", (name, strategy) => {
  const program = `from ${name} import ${name}\nprint([${name}(*call) for call in ${JSON.stringify(calls)}])`;
  const output = execFileSync("python3", ["-B", "-c", program], { cwd: import.meta.dirname });
  expect(JSON.parse(String(output))).toEqual(calls.map(([low, high]) => strategy(low, high)));
});
