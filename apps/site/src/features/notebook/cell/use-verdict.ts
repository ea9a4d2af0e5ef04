import type { Report } from "@halve/judge";
import { keyOf } from "../../../platform/store/keys.ts";
import { write } from "../../../platform/store/store.ts";
import { useStored } from "../../../platform/store/use-stored.ts";

/** A report, and what it is the verdict on. */
export interface Marked {
  readonly code: string;
  readonly earlierEdits: string;
  readonly report: Report;
}

/** A cell's latest verdict, which is kept without its replay. A pass is also kept for good. */
export function useVerdict(
  page: string,
  cell: string,
): readonly [Marked | null, (marked: Marked) => void] {
  const [saved, store] = useStored(keyOf("verdict", page, cell));

  const keep = ({ code, earlierEdits, report }: Marked): void => {
    const { verdict, headline, details, failure, warnings } = report;
    store({ code, earlierEdits, verdict, headline: headline.text, details, failure, warnings });
    if (verdict === "right") write(keyOf("passed", page, cell), code);
  };
  if (saved === null) return [null, keep];

  const { code, earlierEdits, headline, ...words } = saved;
  const report: Report = { ...words, headline: { text: headline, tone: "plain" }, replay: null };
  return [{ code, earlierEdits, report }, keep];
}
