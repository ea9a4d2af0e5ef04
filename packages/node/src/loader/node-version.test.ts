import { expect, test } from "vitest";
import manifest from "../../../../package.json" with { type: "json" };
import { nodeProblem, OLDEST_NODE } from "./node-version.js";

test("the oldest Node that is let in is the one that the package states", () => {
  expect(manifest.engines.node).toBe(`>=${OLDEST_NODE}`);
  expect([OLDEST_NODE, "20.10.0", "21.0.0", "100.0.0"].filter(nodeProblem)).toEqual([]);
});

test.each(["20.5.1", "18.20.8", "9.11.2"])("Node %s is refused by name", (version) => {
  expect(nodeProblem(version)).toContain(`this is Node ${version}`);
});
