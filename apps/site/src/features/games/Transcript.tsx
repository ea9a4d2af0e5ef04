import type { Replay } from "@halve/core";
import type { JSX } from "preact";

/** The game exactly as the `halve` command prints it. */
export function Transcript<State, Event>({
  game,
}: {
  readonly game: Replay<State, Event>;
}): JSX.Element {
  const { ask } = game.turn;
  return (
    <section aria-label="Terminal text">
      <pre class="transcript">
        {game.transcript.map(({ text, tone }, index) => (
          <span key={index} data-tone={tone}>{`${text}\n`}</span>
        ))}
        {ask.kind === "line" && ask.prompt}
      </pre>
    </section>
  );
}
