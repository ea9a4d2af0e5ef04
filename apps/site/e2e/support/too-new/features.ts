import { createRequire } from "node:module";
import type { CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";
import { OLDEST_BROWSERS } from "../../../src/platform/browser/oldest-browsers.ts";

export const mdn: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

function isIn(oldest: string, support: SimpleSupportStatement): boolean {
  const { version_added: added, version_removed: removed, flags, prefix } = support;
  if (!added || flags || prefix || support.alternative_name) return false;
  const isBy = (version: string) => Number(version.replace("≤", "")) <= Number(oldest);
  return isBy(added) && !(removed && isBy(removed));
}

/** Whether MDN knows of this feature, and one of our oldest browsers lacks it. */
export function isTooNew(feature: Identifier | undefined): boolean {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return Object.entries(OLDEST_BROWSERS).some(
    ([browser, oldest]) => ![support[browser]].flat().some((each) => isIn(oldest, each)),
  );
}

/** The names one level below these features that are too new under every one that has them. */
export function tooNewMembers(owners: Identifier[]): Set<string> {
  const byName = Map.groupBy(owners.flatMap(Object.entries), ([name]) => name);
  const tooNew = [...byName].filter(([, all]) => all.every(([, feature]) => isTooNew(feature)));
  return new Set(tooNew.map(([name]) => name));
}
