import type { Report } from "@halve/judge";
import type { JSX } from "preact";
import { Badge } from "./Badge.tsx";
import "./verdict.css";

const TONES = { right: "correct", slow: "plain", copies: "plain", wrong: "problem" } as const;

/** The words of a report. */
export function Verdict({ report }: { readonly report: Report }): JSX.Element {
  const { verdict, headline, details, failure, warnings } = report;
  return (
    <div class="verdict" data-verdict={verdict} data-tone={TONES[verdict]}>
      <Badge tone={TONES[verdict]} />
      <p class="headline">{headline.text}</p>
      {failure && <p>{failure.message}</p>}
      {failure?.cause && (
        <p class="cause">
          <strong class="eyebrow">Why</strong> {failure.cause}
        </p>
      )}
      {details.map((text) => (
        <p key={text}>{text}</p>
      ))}
      {warnings.map((text) => (
        <p key={text} class="warning">
          <strong>Warning:</strong> {text}
        </p>
      ))}
    </div>
  );
}
