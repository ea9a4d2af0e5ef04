// Python takes seconds to start, so each test that starts it shows several things at once.
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { checkFile } from "./check/check-file.ts";
import { languageOfProgram } from "./check/command-line.ts";
import { scratchFolder } from "./testing/files.ts";
import { halve } from "./testing/halve.ts";
import { halveInProcess } from "./testing/in-process.ts";

const { write } = scratchFolder();
const SLOW = { timeout: 240_000 };

const SEARCH = `
def search(items, target):
    low, high = 0, len(items) - 1
    while low <= high:
        middle = (low + high) // 2
        if items[middle] == target:
            return middle
        if items[middle] < target:
            low = middle + 1
        else:
            high = middle - 1
    return -1

def main():
    print("Try it")
    print(search([4, 8, 15], int(input())))

main()
`;

test.runIf(process.env.THOROUGH)(
  "two Python strategies get the figures of their twins in JavaScript",
  SLOW,
  async () => {
    const files = [
      write("third.py", "def strategy(low, high):\n    return low + (high - low) // 3"),
      write("third.js", "export default (low, high) => low + Math.floor((high - low) / 3);"),
      write("luck.py", "def strategy(low, high, game, rng):\n    return rng.randint(low, high)"),
    ];
    const words = `compare ${files.join(" ")} random --max 20 --trials 500 --seed 3 --json`;
    const [third, thirdTwin, luck, luckTwin] = JSON.parse(
      (await halveInProcess(words)).stdout,
    ).strategies;
    expect(third).toMatchObject({ exact: thirdTwin.exact, sampled: thirdTwin.sampled });
    expect(luck).toMatchObject({ exact: { worst: 20 }, sampled: luckTwin.sampled });
    expect(luck.exact.mean).toBeCloseTo(luckTwin.exact.mean, 10);
  },
);

test(
  "a strategy gets Python's advice, and what it prints stays out of the JSON",
  SLOW,
  async () => {
    const code = "def strategy(low, high):\n    return (low + high) / 2\nprint('Hello')\ninput()";
    const { status, stdout, stderr } = await halveInProcess(
      `check ${write("half.py", code)} --json`,
    );
    expect({ status, stderr }).toEqual({ status: 1, stderr: "Hello\n" });
    expect(JSON.parse(stdout).failure.message).toMatch(/guessed 50\.5.*Divide with \/\//);
  },
);

test(
  "an endless loop is stopped by limits that Python's start would have passed",
  SLOW,
  async () => {
    const code = "def strategy(low, high):\n    while low > 1: pass\n    return low";
    const limits = { seconds: 2, megabytes: 200 };
    const report = await checkFile(write("stuck.py", code), { min: 1, max: 9 }, 9, { limits });
    expect(report?.failure).toMatchObject({ kind: "never-ends", secret: 2, guesses: [1] });
  },
);

test("a whole search is pointed to its exercise, though it reads input", SLOW, async () => {
  const path = write("search.py", SEARCH);
  const stderr = expect.stringContaining(`halve check --exercise search ${path}`);
  expect(await halveInProcess(`check ${path}`)).toMatchObject({ status: 2, stderr });
});

test("an exercise's error is Python's own, on the learner's line", SLOW, async () => {
  const path = write("typo.py", SEARCH.replace("return middle", "return midle"));
  const { status, stdout, stderr } = await halveInProcess(`check --exercise search ${path} --json`);
  expect({ status, stderr }).toEqual({ status: 1, stderr: "Try it\n" });
  const message = expect.stringContaining("NameError: name 'midle' is not defined");
  expect(JSON.parse(stdout).failure).toMatchObject({ line: 7, message });
});

test("a starter in Python has its statement in a Python comment", async () => {
  const { stdout } = await halveInProcess("exercises lower-bound --python");
  expect(stdout).toMatch(/^(#.*\n)+\ndef lower_bound\(items, /);
  const all = await halveInProcess("exercises --python --json");
  expect(all.stdout).not.toMatch(/Math\.|function \w+\(/);
});

test("a Python program gets Python's advice", async () => {
  const path = write("guess.py", "print(101 / 2, flush=True)\ninput()");
  const { stdout } = await halveInProcess(`check python3 ${path}`);
  expect(stdout).toContain("Divide with //");
});

test.each([
  ["py", ["guess"], "python"],
  ["uv", ["run", "guess.py"], "python"],
  [write("guess", "#!/usr/bin/env python3\n"), [], "python"],
  ["node", ["python.js"], "javascript"],
  ["java", ["Guess.java"], "other"],
])("%s %j is a program in %s", (name, words, expected) => {
  expect(languageOfProgram([name, ...words])).toBe(expected);
});

test("a program in another language gets advice that suits any", async () => {
  const { stdout } = await halveInProcess(`check sh ${write("half.sh", "echo 50.5; read answer")}`);
  expect(stdout).toContain("Divide in whole numbers");
});

test.each([
  ["python3", "only.py", "def strategy(low, high):\n    return low"],
  ["node", "only.mjs", "export default (low) => low;"],
])(
  "a strategy that is run by %s is pointed to the check of a file",
  async (program, name, code) => {
    const path = write(name, code);
    const { stdout } = await halveInProcess(`check ${program} ${path}`);
    expect(stdout).toContain(`leave out ${program}: halve check ${path}`);
  },
);

test("only a Python file makes any of the command's processes import Pyodide", SLOW, () => {
  const refusal = `
    import { registerHooks } from "node:module";
    registerHooks({ resolve(specifier, context, next) {
      if (specifier.includes("pyodide")) throw new Error("Pyodide was imported.");
      return next(specifier, context);
    } });`;
  const env = { NODE_OPTIONS: `--import ${pathToFileURL(write("refuse.mjs", refusal))}` };
  const path = write("low.js", "export default (low) => low;");
  for (const words of [`check ${path}`, `check --exercise strategy ${path}`]) {
    expect(halve(`${words} --json`, "", env)).toMatchObject({
      stdout: expect.stringMatching(/"verdict":"(over-par|slow)"/),
      stderr: "",
    });
  }
  expect(halve(`check ${write("low.py", "")}`, "", env).stderr).toContain("Pyodide was imported.");
});
