import { expect, test } from "vitest";
import { remarkCells } from "./remark-cells.ts";

/** Takes a fence's options or an element, and gives the attributes of each. */
function convert(...blocks) {
  const children = blocks.map((block) =>
    block.type ? block : { type: "code", meta: block, value: "1" },
  );
  remarkCells()({ type: "root", children });
  return children.map(
    ({ attributes }) =>
      attributes && Object.fromEntries(attributes.map(({ name, value }) => [name, value])),
  );
}

const exercise = (value: string) => ({
  type: "mdxJsxFlowElement",
  name: "Exercise",
  attributes: [{ name: "cell", value }],
});

test("a cell sees the cells above it, but not listings, exercises or cells that fail or stand alone", () => {
  const apart = ['cell=b fails="never ends"', "cell=c exercise=search", "cell=f alone"];
  const [, listing, broken, , , element, last] = convert(
    "cell=a",
    "",
    ...apart,
    exercise("d"),
    "cell=e",
  );
  expect(listing).toBeUndefined();
  expect(broken).toMatchObject({ cell: "b", code: "1", fails: "never ends" });
  expect(JSON.parse(element.earlier)).toEqual([{ name: "a", code: "1" }]);
  expect(last.earlier).toBe(element.earlier);
});

test("a missing name, a repeated name and an unknown option each stop the build", () => {
  expect(() => convert("cell")).toThrow("needs a name");
  expect(() => convert("cell=a", exercise("a"))).toThrow('Two cells are called "a"');
  expect(() => convert("cell=a fail=x")).toThrow('unknown option, "fail"');
});
