import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { UsageError } from "@halve/node/terminal";
import { readRun } from "../saved/file.ts";
import { formatReport } from "./report.ts";

export const PAGE = fileURLToPath(new URL("../../../docs/performance.md", import.meta.url));
const REFERENCE = fileURLToPath(new URL("../../results/reference.json", import.meta.url));
const FIGURES = /(?<=<!-- figures -->).*(?=<!-- end of figures -->)/s;

/** The performance page, with its figures made afresh from the reference run. */
export function updatedPage(): string {
  const page = readFileSync(PAGE, "utf8");
  if (!FIGURES.test(page))
    throw new UsageError(`${PAGE} has lost the comments around its figures.`);
  return page.replace(FIGURES, () => `\n\`\`\`text\n${formatReport(readRun(REFERENCE))}\`\`\`\n`);
}
