// The parts of the two lesson plans. They are drawn by the build, and load no script.
import type { ComponentChildren, JSX } from "preact";
import { writeSettings } from "../../platform/links/settings.ts";
import type { ArraySearchInput } from "../chapters/sorted-arrays/moments.ts";
import { searchSchema } from "../chapters/sorted-arrays/settings.ts";
import "./lesson.css";

/** A lesson's parts in order: each one's heading, and its length in minutes. */
type LessonPlan = Readonly<Record<string, number>>;

export const firstLesson: LessonPlan = {
  Play: 10,
  Predict: 9,
  "Pool the counts": 6,
  Race: 10,
  "Meet the adversary": 12,
  "Wrap up": 3,
};

export const secondLesson: LessonPlan = {
  "Unsorted cards": 6,
  "Sorted cards": 7,
  "Trace it": 10,
  "Break it": 9,
  "Write it": 13,
  "Exit questions": 5,
};

interface Slot {
  readonly part: string;
  readonly start: number;
  readonly end: number;
}

function slotsOf(plan: LessonPlan): Slot[] {
  let clock = 0;
  return Object.entries(plan).map(([part, minutes]) => {
    const start = clock;
    clock += minutes;
    return { part, start, end: clock };
  });
}

function headingLink(heading: string): string {
  return `#${heading.toLowerCase().replaceAll(" ", "-")}`;
}

/** The whole lesson at a glance. */
export function Timetable({ plan }: { readonly plan: LessonPlan }): JSX.Element {
  return (
    <ol class="timetable" aria-label="Timetable">
      {slotsOf(plan).map(({ part, start, end }) => (
        <li key={part}>
          <span>{`${start}–${end}`}</span>
          <a href={headingLink(part)}>{part}</a>
          <span>{end - start} min</span>
        </li>
      ))}
    </ol>
  );
}

/** When one part runs, for the line under its heading. */
export function Timing({
  plan,
  of,
}: {
  readonly plan: LessonPlan;
  readonly of: string;
}): JSX.Element {
  const slot = slotsOf(plan).find(({ part }) => part === of);
  if (slot === undefined) throw new Error(`The lesson has no part called "${of}".`);
  return <p class="eyebrow lesson-timing">{`Minutes ${slot.start} to ${slot.end}`}</p>;
}

interface AskProps {
  readonly question: string;
  /** The answer to listen for. */
  readonly children?: ComponentChildren;
}

/** A question to put to the class. Its answer is in plain view, so that it prints. */
export function Ask({ question, children }: AskProps): JSX.Element {
  return (
    <div class="lesson-question">
      <p>
        <strong>Ask: {question}</strong>
      </p>
      {children}
    </div>
  );
}

/** The path that projects the stepper on one search. */
export function stepperLink(search: ArraySearchInput): string {
  const query = writeSettings(searchSchema, search, new URLSearchParams(), "stepper.");
  return `/learn/sorted-arrays/?${query}&project#stepper`;
}
