// The paths and parameters that the manual shows, and the names of cells, which stored code needs.
import released from "./support/released-pages.json" with { type: "json" };
import { expect, open, test } from "./support/site.ts";

const pages: [string, { anchors?: string[]; parameters?: Record<string, string> }][] =
  Object.entries(released);

/** Notes each name that the page looks up in its address. */
function noteParametersRead() {
  const { get } = URLSearchParams.prototype;
  window.parametersRead = [];
  URLSearchParams.prototype.get = function (name) {
    window.parametersRead.push(name);
    return get.call(this, name);
  };
}

test("every released path and anchor is still there", async ({ request }) => {
  for (const [path, { anchors = [] }] of pages) {
    const response = await request.get(path);
    expect(response.status(), path).toBe(200);
    const html = await response.text();
    const missing = anchors.filter((anchor) => !html.includes(` id="${anchor}"`));
    expect(missing, path).toEqual([]);
  }
});

test("every released link parameter is still read and accepted", async ({ page }) => {
  test.slow();
  await page.addInitScript(noteParametersRead);
  for (const [path, { parameters }] of pages) {
    if (parameters === undefined) continue;
    await open(page, `${path}?${new URLSearchParams(parameters)}`);
    await expect
      .poll(() => page.evaluate(() => window.parametersRead), { message: path })
      .toEqual(expect.arrayContaining(Object.keys(parameters)));
    await expect(page.locator(".link-notice"), path).toHaveCount(0);
  }
});

test("a released link to a cell's code still opens it", async ({ page }) => {
  await open(page, "learn/write-a-strategy/#cell=your-strategy&code=%2F%2F+From+a+friend");
  await expect(page.locator("#cell-your-strategy")).toContainText("// From a friend");
});
