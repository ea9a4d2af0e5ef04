import { type Game, type Move, type Replay, replay } from "@halve/core";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { writeSettings } from "../../platform/links/settings.ts";
import type { Link } from "../../platform/links/use-link.ts";
import { setAside } from "../../platform/store/aside.ts";
import { type Key, keyOf } from "../../platform/store/keys.ts";
import { useStored } from "../../platform/store/use-stored.ts";
import type { Embeddable } from "../../ui/controls/embeds.ts";
import { adoptUnplaced, nameInFrame } from "./frame-name.ts";
import { useLaterMark } from "./use-later-mark.ts";
import { useSeed } from "./use-seed.ts";

/** What every game takes, so that one page can hold several. */
export interface GameProps extends Embeddable {
  /** Names the game in storage. */
  readonly id?: string;
  /** Prefixes its link parameters. */
  readonly scope?: string;
}

export interface Seeded {
  readonly seed: number | null;
  /** In a game with a secret for each round, the one to start at. */
  readonly round?: number;
}

/** A game being played on a page. */
export interface Session<State, Event> extends Replay<State, Event> {
  /** Unique to this game with these settings. */
  readonly key: Key;
  readonly seed: number;
  /** The round on show, counted from the seed's first. */
  readonly round: number;
  /** A saved round beyond the link's own. It is held back until the reader asks for it. */
  readonly laterRound: number | null;
  /** Whether the reader has played or restarted since the page opened. */
  readonly isLive: boolean;
  readonly moves: readonly Move[];
  readonly isReady: boolean;
  /** The open prompt, without the punctuation that only a terminal needs. */
  readonly prompt: string;
  play(move: Move): void;
  restart(): void;
  showLaterRound(): void;
}

interface Options<Setup, State> extends Embeddable {
  /** Names the game in storage. */
  readonly id: string;
  setupWith(seed: number): Setup;
  /** Given if the game has a secret for each round. */
  roundsBegun?(state: State): number;
}

function withoutTerminalCues(prompt: string): string {
  return prompt.replace(/(?<=\?).*/, "").replace(/:? *$/, "");
}

/** Runs a core game from its seed and moves, and keeps them through a reload. */
export function useSession<Settings extends Seeded, Setup, State, Event>(
  game: Game<Setup, State, Event>,
  link: Link<Settings>,
  { id, isEmbedded, setupWith, roundsBegun = () => 1 }: Options<Setup, NoInfer<State>>,
): Session<State, Event> {
  const name = `${id}?${writeSettings(link.schema, link.settings)}`;
  const isFramed = isEmbedded && link.isReady;
  const key = keyOf("game", isFramed ? nameInFrame(name) : name);
  useLayoutEffect(() => {
    if (isFramed) adoptUnplaced(name);
  }, [key.name]);

  const [saved, store] = useStored(key);
  const [liveName, setLiveName] = useState<string | null>(null);
  const seed = useSeed(saved, link.settings.seed);
  const isLive = liveName === name;
  const [hasGoneOn, markLater] = useLaterMark(link.scope);
  const isSeeded = link.settings.seed !== null;
  const keepsToOwnRound = isSeeded && !isLive && !hasGoneOn;
  const roundOf = ({ turn }: Replay<State, Event>): number =>
    (link.settings.round ?? 1) + roundsBegun(turn.state) - 1;

  const shown = useMemo(() => {
    const after = (moves: readonly Move[]): Replay<State, Event> =>
      replay(game, setupWith(seed), moves);
    const isLater = ({ turn }: Replay<State, Event>): boolean => roundsBegun(turn.state) > 1;
    const moves = saved?.moves ?? [];
    const all = after(moves);
    if (!keepsToOwnRound || !isLater(all)) return { ...all, moves, laterRound: null };
    const leaving = moves.findIndex((_, index) => isLater(after(moves.slice(0, index + 1))));
    const own = moves.slice(0, leaving);
    return { ...after(own), moves: own, laterRound: roundOf(all) };
  }, [name, seed, saved, keepsToOwnRound]);
  const { ask, state } = shown.turn;
  const isPastOwnRound = isSeeded && roundsBegun(state) > 1;
  useEffect(() => {
    if (isLive) markLater(isPastOwnRound);
  }, [isLive, isPastOwnRound]);

  return {
    ...shown,
    key,
    seed,
    round: roundOf(shown),
    isLive,
    isReady: link.isReady,
    prompt: ask.kind === "line" ? withoutTerminalCues(ask.prompt) : "",
    play: (move) => {
      setLiveName(name);
      store((latest) => ({ seed: latest?.seed ?? seed, moves: [...(latest?.moves ?? []), move] }));
    },
    restart: () => {
      setLiveName(name);
      setAside([key]);
    },
    showLaterRound: () => setLiveName(name),
  };
}
