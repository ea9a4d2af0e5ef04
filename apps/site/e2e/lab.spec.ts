import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Page } from "@playwright/test";
import { actBeforeScripts } from "./support/late-scripts.ts";
import { expect, expectAccessible, hesitate, open, reload, test } from "./support/site.ts";
import { isThorough } from "./support/thorough.ts";
import { strategyOf, writeYours } from "./support/yours.ts";

const HALVE = resolve(import.meta.dirname, "../../cli/bin/halve.js");

const lab = (page: Page) => page.locator(".lab");
const button = (page: Page, name: string) => lab(page).getByRole("button", { name, exact: true });
const field = (page: Page, name: string) => lab(page).getByRole("textbox", { name, exact: true });
const status = (page: Page) => lab(page).locator(".run").getByRole("status");

async function run(page: Page, fields: Record<string, string>) {
  for (const [name, text] of Object.entries(fields)) await field(page, name).fill(text);
  await button(page, "Run").click();
}

async function downloaded(page: Page, format: string) {
  const download = page.waitForEvent("download");
  await button(page, `Download ${format}`).click();
  return readFileSync(await (await download).path(), "utf8");
}

async function copied(page: Page, name: string) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, name).click();
  return page.evaluate(() => navigator.clipboard.readText());
}

function printedBy(command: string) {
  return execFileSync(process.execPath, [HALVE, ...command.split(" ").slice(1)]).toString();
}

test("the HTML holds the exact comparison before any script runs", async ({ browser }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto("lab/");
  const table = page.getByRole("table", { name: "Guesses to find the secret" });
  await expect(table.getByRole("row")).toContainText([
    /Exact mean/,
    /Brute Force50.5000100/,
    /Random7.4785100/,
    /Binary5.80007/,
    /By Ten10.000019/,
    /Proven floor5.80007/,
  ]);
  await page.close();
});

test("a run of several blocks gives the command's files, and so does its link", async ({
  page,
}) => {
  test.skip(!isThorough, "It is slow.");
  test.slow();
  await open(page, "lab/");
  const untouched = await copied(page, "Copy command");
  expect(await downloaded(page, "JSON")).toBe(printedBy(`${untouched} --json`));

  await lab(page).getByLabel("Galloping", { exact: true }).check();
  await run(page, { Lowest: "-20", Highest: "130", Trials: "140,000" });
  await expect(status(page)).toContainText("Done. -20 to 130: 140,000 trials, seed");
  await expect(page.getByRole("heading", { name: "How the means settle" })).toBeVisible();
  const command = await lab(page).locator(".command code").innerText();
  const json = await downloaded(page, "JSON");
  expect(JSON.parse(json).strategies[4].sampled.histogram[1]).toBeGreaterThan(0);
  expect(json).toBe(printedBy(`${command} --json`));
  expect(await downloaded(page, "CSV")).toBe(printedBy(`${command} --csv`));

  await open(page, await copied(page, "Copy link"));
  await expect(status(page)).toContainText("Done.");
  expect(await downloaded(page, "JSON")).toBe(json);
  await expectAccessible(page);
});

async function expectCommandToAgree(page: Page) {
  const path = test.info().outputPath("weights.csv");
  writeFileSync(path, await downloaded(page, "weights.csv"));
  const command = await lab(page).locator(".command code").innerText();
  const json = await downloaded(page, "JSON");
  expect(json).toBe(printedBy(`${command.replace("weights.csv", path)} --json`));
  return json;
}

test("weights give the command's figures, and only the survey's go in a link", async ({ page }) => {
  test.skip(!isThorough, "It is slow.");
  test.slow();
  await open(page, "lab/");
  await lab(page).getByLabel("The survey's picks").check();
  await run(page, { Highest: "50" });
  await expect(lab(page).getByRole("alert")).toContainText("need the range 1 to 100");
  await run(page, { Highest: "100", Trials: "70000" });
  await expect(status(page)).toContainText("Done. 1 to 100, the survey's picks");
  await expect(lab(page)).toContainText("Open-Source Psychometrics Project");
  const json = await expectCommandToAgree(page);
  await open(page, await copied(page, "Copy link"));
  await expect(status(page)).toContainText("Done.");
  expect(await downloaded(page, "JSON")).toBe(json);

  await lab(page).getByLabel("Your own picks").check();
  await run(page, { Lowest: "-1", Highest: "1" });
  await expect(lab(page).getByRole("alert")).toContainText("No picks have been read");
  await lab(page).getByLabel("Picks from -1 to 1").fill("-1, -1, -1, 0");
  await expect(lab(page)).toContainText("Read 4 picks");
  await run(page, {});
  await expect(lab(page).getByRole("row", { name: "Optimal 1.2500 3" })).toBeVisible();
  await expectCommandToAgree(page);
  await expect(lab(page)).toContainText("Your picks never go in a link");
  const link = new URL(await copied(page, "Copy link"));
  expect([...link.searchParams.keys()].sort()).toEqual(["max", "min", "seed", "trials"]);

  const before = await downloaded(page, "JSON");
  await reload(page);
  await expect(status(page)).toContainText("Done. -1 to 1, your own picks");
  expect(await downloaded(page, "JSON")).toBe(before);
  await lab(page).getByLabel("Picks from -1 to 1").fill("1");
  await expect(status(page)).toContainText("The settings have changed");
  await expect(lab(page)).toContainText("From earlier settings");
  await expectAccessible(page);
});

test("the reader's strategy is scored on the same weights", async ({ page }) => {
  await writeYours(page, strategyOf("return low;"));
  await open(page, "lab/?weights=survey&trials=500");
  await lab(page).getByRole("checkbox", { name: "Yours" }).check();
  await run(page, {});
  await expect(lab(page).locator(".command code")).toContainText("optimal yours.ts --weights");
  const { strategies } = JSON.parse(await downloaded(page, "JSON"));
  expect(strategies.at(-1)).toEqual({ ...strategies[0], id: "yours", name: "Yours" });
});

test("Yours alone waits for Run after a reload, and is refused a job too long", async ({
  page,
}) => {
  await writeYours(page, strategyOf("return high;"));
  await actBeforeScripts(page, "lab/", async () => {
    for (const name of ["Brute Force", "Random", "Binary", "By Ten"]) {
      await lab(page).getByLabel(name, { exact: true }).uncheck();
    }
    await field(page, "Highest").fill("1e6");
  });
  await lab(page).getByRole("checkbox", { name: "Yours" }).check();
  await run(page, {});
  await expect(lab(page).getByRole("row", { name: "Yours 500,000.5000" })).toBeVisible();

  await reload(page);
  await expect(status(page)).toHaveText("Your strategy runs only when you press Run.");
  await expect(lab(page).getByRole("checkbox", { checked: true })).toHaveAccessibleName("Yours");
  await expect(lab(page).getByRole("table")).toHaveCount(0);
  await expect(page.locator("iframe")).toHaveCount(0);

  await run(page, { Highest: "1e12", Trials: "1000" });
  await expect(status(page)).toContainText("Yours has no figures. This job would need about");
});

test("bad settings are refused by name, and what was typed survives a reload", async ({ page }) => {
  await open(page, "lab/?strategies=binary,psychic&max=15");
  await expect(page.getByRole("alert")).toContainText('no strategy called "psychic"');
  await expect(status(page)).toContainText("Done. 1 to 15");
  await page.getByRole("button", { name: "Dismiss" }).click();

  const alert = lab(page).getByRole("alert");
  await run(page, { Lowest: "20" });
  await expect(alert).toContainText("The range 20 to 15 is empty");
  await run(page, { Highest: "1e9", Trials: "0" });
  await expect(alert).toContainText("must be greater than 0");
  await run(page, { Trials: "1e6" });
  await expect(alert).toContainText("the limit is 1,000,000,000,000");
  for (const box of await lab(page).getByRole("checkbox").all()) await box.uncheck();
  await run(page, {});
  await expect(alert).toHaveText("Choose at least one strategy.");

  await reload(page);
  await expect(field(page, "Trials")).toHaveValue("1e6");
  await expect(lab(page).getByRole("checkbox", { checked: true })).toHaveCount(0);
  await open(page, "lab/?max=7");
  await expect(field(page, "Highest")).toHaveValue("7");
});

test("a link to a long job waits for Run, and Stop keeps the earlier results", async ({ page }) => {
  await open(page, "lab/?max=1000");
  await expect(status(page)).toContainText("Press Run");
  await open(page, "lab/?strategies=random&trials=1e10&seed=3");
  await expect(status(page)).toContainText("Press Run");
  await expect(lab(page).getByRole("progressbar")).toHaveCount(0);
  await expect(lab(page).getByRole("table")).toHaveCount(0);
  await run(page, { Trials: "" });
  await expect(status(page)).toContainText("Done.");
  await run(page, { Trials: "1e10" });
  await expect(lab(page).getByRole("progressbar")).not.toHaveJSProperty("value", 0);
  await hesitate(page);
  await button(page, "Stop").click();
  await expect(status(page)).toContainText("Stopped.");
  await expect(button(page, "Run")).toBeFocused();
  await expect(page.getByRole("heading", { name: "1 to 100: exact figures" })).toBeVisible();
  await expect(lab(page)).toContainText("From earlier settings");
});
