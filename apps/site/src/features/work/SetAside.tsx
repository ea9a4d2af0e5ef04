import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Aside, bringBack } from "../../platform/store/aside.ts";
import { type Key, keyNamed, kindOf } from "../../platform/store/keys.ts";
import { write } from "../../platform/store/store.ts";
import { useFromStore } from "../../platform/store/use-stored.ts";
import { storedWork } from "../../platform/store/work-file.ts";
import { titleOf } from "./describe.ts";
import "./work.css";

const LONGEST_PREVIEW = 600;

function asides(): [name: string, values: Aside][] {
  return Object.entries(storedWork()).filter(([name]) => kindOf(name) === "aside") as [
    string,
    Aside,
  ][];
}

function previewOf(value: unknown): string {
  const shown: unknown = Object(value).code ?? value;
  const text = typeof shown === "string" ? shown : JSON.stringify(shown);
  return text.length > LONGEST_PREVIEW ? `${text.slice(0, LONGEST_PREVIEW)}…` : text;
}

/** What was reset, restarted or forgotten, and what clashed when a file was opened. */
export function SetAside(): JSX.Element {
  const all = useFromStore(asides, []);
  const [said, setSaid] = useState("");

  const section = useRef<HTMLElement>(null);
  const [doomed, setDoomed] = useState<string | null>(null);

  const finish = (words: string): void => {
    // The entry may go, and would take the focus with it.
    section.current?.focus({ preventScroll: true });
    setDoomed(null);
    setSaid(words);
  };

  return (
    <section ref={section} class="demo work" aria-label="Set aside" tabIndex={-1}>
      <p role="status">{said || (all.length === 0 ? "Nothing is set aside." : "")}</p>
      {all.map(([name, values]) => {
        const [first = "", value] = Object.entries(values)[0] ?? [];
        const title = titleOf(first);
        const key = keyNamed(name) as Key<Aside>;
        const swap = (): void => {
          bringBack(key);
          finish(`Brought back. ${title}`);
        };
        const erase = (): void => {
          if (doomed === name) {
            write(key, null);
            finish(`Erased. ${title}`);
          } else setDoomed(name);
        };
        return (
          <details key={name}>
            <summary>
              {title}{" "}
              <span class="note">
                ({name.startsWith("aside:file") ? "clashed in a merge" : "cleared"})
              </span>
            </summary>
            <pre>{previewOf(value ?? "")}</pre>
            <div class="row">
              <button type="button" class="small" data-single-press onClick={swap}>
                Bring this back
              </button>
              <button type="button" class="plain" onClick={erase}>
                {doomed === name ? "Erase it for good?" : "Erase"}
              </button>
            </div>
          </details>
        );
      })}
    </section>
  );
}
