import { writeSettings } from "../../../platform/links/settings.ts";
import type { Search } from "../../chapters/sorted-arrays/moments.ts";
import { searchSchema } from "../../chapters/sorted-arrays/settings.ts";

/** The path that projects the stepper on one search. */
export function stepperLink(search: Search): string {
  const query = writeSettings(searchSchema, search, new URLSearchParams(), "stepper.");
  return `/learn/sorted-arrays/?${query}&project#stepper`;
}
