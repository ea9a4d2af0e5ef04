import { refused } from "@halve/core/result";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ClassDesk } from "./ClassDesk.tsx";
import { DropZone } from "./DropZone.tsx";
import type { Pile, Source } from "./gather.ts";
import { Points } from "./Points.tsx";
import type { Subject, Subjects } from "./subjects.ts";
import "./mark.css";

const NOT_LOADED = "The marker could not be loaded. Check your connection and reload.";

/** What is needed before any file is given. The rest loads with the first. */
export function Marker({ groups, tracks }: Subjects): JSX.Element {
  const all = groups.flatMap(({ subjects }) => subjects);
  const [subject, setSubject] = useState(all[0] as Subject);
  const [loaded, setLoaded] = useState<{ readonly Desk: typeof ClassDesk } | null>(null);
  const [pile, setPile] = useState<Pile | null>(null);
  const [problem, setProblem] = useState("");
  const [isReading, setIsReading] = useState(false);
  const latest = useRef<readonly Source[]>([]);

  const take = async (sources: readonly Source[]): Promise<void> => {
    latest.current = sources;
    setPile(null);
    setProblem("");
    setIsReading(true);
    const read = await Promise.all([import("./gather.ts"), import("./ClassDesk.tsx")]).then(
      ([{ gather }, desk]) => {
        setLoaded({ Desk: desk.ClassDesk });
        return gather(sources);
      },
      () => refused(NOT_LOADED),
    );
    if (latest.current !== sources) return;
    setIsReading(false);
    if (!read.ok) setProblem(read.refusal);
    else setPile(read.value);
  };

  return (
    <section class="demo marker" aria-label="Mark a class">
      <label class="field">
        What to mark
        <select
          value={subject.id}
          onChange={({ currentTarget }) => setSubject(all[currentTarget.selectedIndex] ?? subject)}
        >
          {groups.map(({ name, subjects }) => (
            <optgroup key={name} label={name}>
              {subjects.map(({ id, title }) => (
                <option key={id} value={id}>
                  {title}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </label>
      <Points id={subject.id} />
      <DropZone onGive={take} />
      <p role="status" class={isReading ? "note" : "problem"}>
        {isReading ? "Reading the files…" : problem}
      </p>
      {loaded && <loaded.Desk pile={pile} subject={subject} tracks={tracks} />}
    </section>
  );
}
