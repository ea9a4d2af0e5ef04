import type { JSX } from "preact";
import { TranscriptView } from "../teach/marks/TranscriptView.tsx";
import type { Run } from "./runs.ts";
import "./reference-run.css";

export function ReferenceRun({ run }: { readonly run: Run }): JSX.Element {
  return (
    <figure class="reference-run">
      <TranscriptView transcript={{ lines: run }} />
      <figcaption class="note">Text in a box was typed, not printed.</figcaption>
    </figure>
  );
}
