import type { Transcript, TranscriptLine } from "@halve/classroom/marks";
import type { JSX } from "preact";
import "./transcript-view.css";

interface Props {
  /** A run with nothing wrong has no `wrongAt`. */
  readonly transcript: Pick<Transcript, "lines"> & Partial<Transcript>;
}

function Printed({ text, typed }: TranscriptLine): JSX.Element {
  return (
    <>
      {text}
      {typed !== null && <kbd>{typed || "↵"}</kbd>}
    </>
  );
}

function Wrong({ line }: { readonly line: TranscriptLine | undefined }): JSX.Element {
  return (
    <mark>
      {line && <Printed {...line} />}
      <span class="label">{line ? "↑ First wrong line" : "Nothing more came"}</span>
    </mark>
  );
}

/** What a program printed, with what was typed set apart. */
export function TranscriptView({ transcript: { lines, wrongAt } }: Props): JSX.Element {
  return (
    <pre class="transcript-view">
      {lines.map((line, at) =>
        at === wrongAt ? (
          <Wrong key={at} line={line} />
        ) : (
          <samp key={at}>
            <Printed {...line} />
            {"\n"}
          </samp>
        ),
      )}
      {wrongAt === lines.length && <Wrong line={undefined} />}
    </pre>
  );
}
