import { addressesOn, openShelves, take } from "./shelves.ts";

const STYLE = `
body { max-width: 32rem; margin: 3rem auto; padding: 0 1rem; font: 1.125rem / 1.5 georgia, serif }
h1 { line-height: 1.2 }
ul { padding: 0; list-style: none }
li { border-top: 1px solid #8885 }
li a { display: block; padding: 0.6rem 0 }
a { color: inherit; text-underline-offset: 0.2em }`;

async function linksToStoredPages(root: string): Promise<string[]> {
  const shelves = await openShelves(root);
  const addresses = new Set((await Promise.all(shelves.map(addressesOn))).flat());
  const pages = [...addresses].filter(
    (url) => url.endsWith("/") && !url.startsWith(`${root}embed/`),
  );
  return Promise.all(
    pages.sort().map(async (url) => {
      const html = (await (await take(url, shelves))?.text()) ?? "";
      const title = /<title>([^<]*?)(?: · Halve)?<\/title>/.exec(html)?.[1] ?? url;
      return `<li><a href="${url}">${title}</a></li>`;
    }),
  );
}

/** Stands in for a page that is out of reach, and leads to those that are not. */
export async function notSavedPage(root: string): Promise<Response> {
  const links = await linksToStoredPages(root);
  const wayOut =
    links.length > 0
      ? `open one that is:</p><ul>${links.join("")}</ul>`
      : `go to <a href="${root}">the home page</a>.</p>`;
  const html = `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<title>Offline · Halve</title><style>${STYLE}</style><main><h1>You are offline</h1>
<p>This page is not saved on this device. <a href="">Try again</a>, or ${wayOut}</main>`;
  return new Response(html, { status: 503, headers: { "content-type": "text/html" } });
}
