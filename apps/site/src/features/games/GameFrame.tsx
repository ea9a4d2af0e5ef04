import type { Line, Replay } from "@halve/core";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { freshSeed } from "../../platform/links/parameters.ts";
import type { Link } from "../../platform/links/use-link.ts";
import { Demo } from "../../ui/controls/Demo.tsx";
import type { Embeddable, EmbedName } from "../../ui/controls/embeds.ts";
import { SettingsForm } from "../../ui/controls/SettingsForm.tsx";
import { UndoButton } from "../../ui/controls/UndoButton.tsx";
import { useKeptFocus } from "../../ui/controls/use-kept-focus.ts";
import type { GameEvent } from "./events.ts";
import { LaterRoundForm } from "./Forms.tsx";
import { SameSecret } from "./seed.tsx";
import type { GameSession, Seeded } from "./use-session.ts";
import "./games.css";

/** The game exactly as the `halve` command prints it. */
function Transcript({ turn: { ask }, transcript }: Replay<unknown, unknown>): JSX.Element {
  return (
    <section aria-label="Terminal text">
      <pre class="transcript">
        {transcript.map(({ text, tone }, index) => (
          <span key={index} data-tone={tone}>{`${text}\n`}</span>
        ))}
        {ask.kind === "line" && ask.prompt}
      </pre>
    </section>
  );
}

interface Props<Settings, State, Event> extends Embeddable {
  readonly title: string;
  /** Given if the game has a bare page. */
  readonly embedName?: EmbedName;
  readonly link: Link<Settings>;
  readonly session: GameSession<State, Event>;
  /** What just happened, shown and announced. */
  readonly message: Line;
  readonly picture?: ComponentChildren;
  /** The form for the next move. */
  readonly controls: ComponentChildren;
  /** Running totals, under the form. */
  readonly aside?: ComponentChildren;
  /** False if the seed hides nothing from the player. */
  readonly hasSecret?: boolean;
  /** For a game with no rounds: the seed that "Copy link" gives in place of the session's. */
  readonly sharedSeed?: number;
  readonly hasTranscript?: boolean;
  /** What builds up as the game goes on. */
  readonly children: ComponentChildren;
}

type Drawer = "settings" | "transcript";

/** Which animation the picture plays. A game that was only reloaded plays none. */
function momentOf(
  session: GameSession<unknown, GameEvent>,
  { tone }: Line,
): "won" | "new" | undefined {
  if (!session.isLive) return undefined;
  if (tone === "correct") return "won";
  return session.turn.events.some(({ kind }) => kind === "round") ? "new" : undefined;
}

/** What every game has: a live message, a picture, a form, and a row of tools. */
export function GameFrame<Settings extends Seeded, State, Event extends GameEvent>(
  props: Props<Settings, State, Event>,
): JSX.Element {
  const { title, link, session, message } = props;
  const [drawer, setDrawer] = useState<Drawer | null>(null);
  const controls = useKeptFocus();
  const isRestarted = session.isLive && session.moves.length === 0;
  const repeatsSecret = isRestarted && link.settings.seed !== null && (props.hasSecret ?? true);
  // Every game's settings have a seed, and one with no rounds ignores the round.
  const seeded = (seed: number, round: number): Partial<Settings> =>
    ({ seed, round }) as Partial<Settings>;

  const drawerButton = (name: Drawer, label: string): JSX.Element => (
    <button
      type="button"
      class="plain"
      aria-expanded={drawer === name}
      onClick={() => setDrawer(drawer === name ? null : name)}
    >
      {label}
    </button>
  );

  const nextControls = (): ComponentChildren => {
    if (session.laterRound !== null) return <LaterRoundForm session={session} />;
    if (session.turn.ask.kind !== "end") return props.controls;
    return (
      <button type="button" class="primary" onClick={session.restart}>
        Start a new game
      </button>
    );
  };

  return (
    <Demo
      title={title}
      class="game"
      link={link}
      shared={seeded(props.sharedSeed ?? session.seed, session.round)}
      embedName={props.embedName}
      isEmbedded={props.isEmbedded ?? false}
      tools={
        <>
          <button type="button" class="plain" onClick={session.restart}>
            Restart
          </button>
          <UndoButton of={[session.key]} action="Restart" />
          {drawerButton("settings", "Settings")}
          {props.hasTranscript && drawerButton("transcript", "Terminal text")}
        </>
      }
      drawer={
        <>
          {drawer === "settings" && <SettingsForm link={link} />}
          {drawer === "transcript" && <Transcript {...session} />}
        </>
      }
    >
      <p class="message" role="status" data-tone={message.tone}>
        {/* A new element each move makes a screen reader repeat a message that has not changed. */}
        <span key={session.moves.length}>{message.text}</span>
      </p>
      {props.picture && <div data-moment={momentOf(session, message)}>{props.picture}</div>}
      <div class="play-area">
        <div class="stack">
          <div {...controls} class="controls">
            {nextControls()}
            {repeatsSecret && <SameSecret onRenew={() => link.change(seeded(freshSeed(), 1))} />}
          </div>
          {props.aside}
        </div>
        <div class="stack">{props.children}</div>
      </div>
    </Demo>
  );
}
