import { cpSync, globSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { join } from "node:path";
import { writeManifest } from "../../src/platform/offline/integration.ts";
import { listen, siteHandler } from "./server.ts";
import { siteBase, siteFolder } from "./site.ts";

/** Serves a copy of the site as GitHub Pages would, and can publish anew or misbehave. */
export async function startHost(folder: string) {
  cpSync(siteFolder, folder, { recursive: true });
  const files = siteHandler(folder, siteBase);
  const faults = new Map<string, RequestListener>();
  const server = await listen((request, response) => {
    response.setHeader("cache-control", "max-age=600");
    const fault = faults.get("*") ?? faults.get(request.url.slice(siteBase.length));
    (fault ?? files)(request, response);
  });

  return {
    root: server.origin + siteBase,
    close: server.close,
    /** What to do in place of serving a path, or every path for `*`. */
    faults,
    /** Changes every page's heading, and the name of the style sheet that they all load. */
    publishSecondEdition() {
      const [sheet] = globSync("_astro/Document.*.css", { cwd: folder });
      const renamed = sheet.replace(".css", "2.css");
      renameSync(join(folder, sheet), join(folder, renamed));
      for (const page of globSync(join(folder, "**/index.html"))) {
        const html = readFileSync(page, "utf8");
        writeFileSync(page, html.replace(sheet, renamed).replace("</h1>", ", second edition</h1>"));
      }
      writeManifest(folder);
    },
  };
}

export const cutOff: RequestListener = (request) => request.socket.destroy();
