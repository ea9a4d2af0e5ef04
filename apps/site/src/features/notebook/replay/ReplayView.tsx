import type { Replay } from "@halve/judge";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { PlaybackControls, usePlayback } from "../../../ui/controls/Playback.tsx";
import { Drawing } from "./Drawing.tsx";
import { InputForm, type InputFormProps } from "./InputForm.tsx";
import { Trace } from "./Trace.tsx";
import "./replay.css";

function narrate({ steps, ending }: Replay, position: number): { place: string; sentence: string } {
  if (position === 0) return { place: "start", sentence: "It is about to start." };
  const step = steps[position - 1];
  const { variables, sentence } = step ?? ending;
  return {
    place: step ? `${position} of ${steps.length}` : "end",
    sentence: variables ? `${variables}. ${sentence}` : sentence,
  };
}

/** The reader's own code on one input. It opens on its ending, where it makes its point. */
export function ReplayView({
  replay,
  isOwnInput,
  ...form
}: InputFormProps & { readonly replay: Replay; readonly isOwnInput: boolean }): JSX.Element {
  const end = replay.steps.length + 1;
  const playback = usePlayback(end, ...useState(end));
  useLayoutEffect(() => playback.goTo(end), [replay]);
  const { position } = playback;

  return (
    <div class="replay" data-kind={replay.kind}>
      <p class="title">
        <span class="eyebrow">{isOwnInput ? "Your input" : "Replay"}</span>{" "}
        <span class="input">{replay.input}</span>
      </p>
      <Drawing replay={replay} position={position} />
      <PlaybackControls playback={playback} {...narrate(replay, position)} />
      <Trace replay={replay} position={position} />
      <InputForm fields={replay.fields} {...form} />
    </div>
  );
}
