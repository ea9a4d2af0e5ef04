import type { JSX } from "preact";
import { type Plan, slotsOf } from "./plans.ts";
import "./lesson.css";

function anchorOf(heading: string): string {
  return `#${heading.toLowerCase().replaceAll(" ", "-")}`;
}

/** The whole lesson at a glance. */
export function Timetable({ plan }: { readonly plan: Plan }): JSX.Element {
  return (
    <ol class="timetable" aria-label="Timetable">
      {slotsOf(plan).map(({ part, start, end }) => (
        <li key={part}>
          <span>{`${start}–${end}`}</span>
          <a href={anchorOf(part)}>{part}</a>
          <span>{end - start} min</span>
        </li>
      ))}
    </ol>
  );
}

/** When one part runs, for the line under its heading. */
export function Timing({ plan, of }: { readonly plan: Plan; readonly of: string }): JSX.Element {
  const slot = slotsOf(plan).find(({ part }) => part === of);
  if (slot === undefined) throw new Error(`The lesson has no part called "${of}".`);
  return <p class="eyebrow lesson-timing">{`Minutes ${slot.start} to ${slot.end}`}</p>;
}
