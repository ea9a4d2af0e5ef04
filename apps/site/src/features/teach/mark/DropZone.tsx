import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Source } from "./gather.ts";

interface Props {
  readonly onGive: (sources: readonly Source[]) => void;
}

/** A folder's files can be had only while its drop is being handled. */
function sourcesOf({ items }: DataTransfer): Source[] {
  return [...items].flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []);
}

const hasFiles = (event: DragEvent): boolean =>
  event.dataTransfer?.types.includes("Files") ?? false;

/** The whole page takes a drop, or a near miss would have the browser leave it to show the file. */
export function DropZone({ onGive }: Props): JSX.Element {
  const zone = useRef<HTMLDivElement>(null);
  const [isOver, setIsOver] = useState(false);

  const takeFrom = (input: HTMLInputElement): void => {
    if (input.files?.length) onGive([...input.files]);
    // Otherwise the same files could not be chosen again.
    input.value = "";
  };
  // Files may have been chosen while the script was loading.
  useEffect(() => zone.current?.querySelectorAll("input").forEach(takeFrom), []);

  useEffect(() => {
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer || !hasFiles(event)) return;
      event.preventDefault();
      setIsOver(event.type === "dragover");
      if (event.type === "drop") onGive(sourcesOf(event.dataTransfer));
    };
    const types = ["dragover", "dragleave", "drop"] as const;
    for (const type of types) addEventListener(type, onDrag);
    return () => {
      for (const type of types) removeEventListener(type, onDrag);
    };
  }, [onGive]);

  const chooser = {
    type: "file",
    class: "visually-hidden",
    onChange: (event: JSX.TargetedEvent<HTMLInputElement>) => takeFrom(event.currentTarget),
  } as const;
  return (
    <div ref={zone} class="drop-zone" data-over={isOver}>
      <p>Drop a zip, a folder or some files here.</p>
      <div class="row">
        <label class="button">
          Choose files
          <input {...chooser} multiple />
        </label>
        <label class="button">
          Choose a folder
          <input {...chooser} {...{ webkitdirectory: true }} />
        </label>
      </div>
    </div>
  );
}
