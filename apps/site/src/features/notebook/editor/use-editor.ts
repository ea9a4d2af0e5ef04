import type { Language } from "@halve/judge/language";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Editor, EditorOptions } from "./editor.ts";

interface Options extends Omit<EditorOptions, "parent" | "point"> {
  /** It must stay the same: each language has a cell, and so an editor, of its own. */
  readonly language: Language;
  readonly markedLine: number | null;
}

interface EditorHandle {
  readonly host: RefObject<HTMLDivElement>;
  readonly status: "closed" | "open" | "unavailable";
  open(point?: EditorOptions["point"]): Promise<void>;
}

/** An editor that loads when it is first opened, and from then on follows its options. */
export function useEditor(options: Options): EditorHandle {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor | null>(null);
  const latest = useRef(options);
  latest.current = options;
  const [status, setStatus] = useState<EditorHandle["status"]>("closed");
  useLayoutEffect(() => () => editor.current?.destroy(), []);
  useLayoutEffect(() => editor.current?.setCode(options.code), [options.code]);
  useLayoutEffect(() => editor.current?.markLine(options.markedLine), [options.markedLine, status]);

  const open = async (point: EditorOptions["point"] = null): Promise<void> => {
    const createEditor = await import("./editor.ts")
      .then(({ loadEditor }) => loadEditor(options.language))
      .catch(() => null);

    if (createEditor === null || host.current === null) return setStatus("unavailable");
    editor.current ??= createEditor({
      ...latest.current,
      parent: host.current,
      point,
      onChange: (code) => latest.current.onChange(code),
      onRun: (code) => latest.current.onRun(code),
    });
    editor.current.focus();
    setStatus("open");
  };

  return { host, status, open };
}
