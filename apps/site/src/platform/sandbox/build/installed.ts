import { createRequire } from "node:module";
import { join } from "node:path";

/** The build bundles its own code and moves it, so packages are found from the site's own folder. */
export function installedPath(specifier: string): string {
  return createRequire(join(process.cwd(), "package.json")).resolve(specifier);
}
