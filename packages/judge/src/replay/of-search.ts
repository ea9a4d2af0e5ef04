import type { Range } from "@halve/core";
import {
  attempt,
  boundsIn,
  type Case,
  describeBreach,
  isRight,
  only,
  partsOf,
  type RecordedRun,
  type Variables,
  writeExpected,
} from "@halve/core/check";
import type { Language } from "../language.ts";
import { explainEnding, type Program } from "../runtime.ts";
import { callText, type SearchTask } from "../task.ts";
import { type CodeReplay, CUT_SHORT, numberReturned, type ReplayEnding } from "./replay.ts";
import {
  boundsToShow,
  boxesOf,
  drawnRow,
  momentsToShow,
  type ShownRun,
  stateOf,
  stepsOfBounds,
  stepsOfLooks,
} from "./steps.ts";

function finalVariables({ moments, isCut }: RecordedRun): Variables {
  const last = moments.at(-1);
  return !isCut && last?.look === null && boundsIn(last.variables) ? last.variables : {};
}

function judgeAnswer(
  task: SearchTask,
  program: Program,
  on: Case,
  run: RecordedRun,
): [isRight: boolean, sentence: string] {
  if (!isRight(on, run.ending)) return [false, `Expected ${writeExpected(on)}.`];
  const { breach } = attempt(program, on, task.forbidsReadingOutside);
  if (breach === null) return [true, "That is right."];
  return [false, `That is the answer, but it broke a rule. ${describeBreach(breach, on)}`];
}

function closingOf(
  task: SearchTask,
  program: Program,
  on: Case,
  run: RecordedRun,
  shown: ShownRun,
): ReplayEnding {
  const { repeat, printedLast: printed, isCut } = shown;
  const state = stateOf(on, finalVariables(run));
  if (repeat) {
    const sentence = `Step ${repeat.at + 1} is just like step ${repeat.of + 1}, so it will go round for ever.`;
    return { ...state, isRight: false, sentence, returned: null, printed, line: null };
  }
  const { message, line } = explainEnding(program, run.ending);
  const [wasRight, judged] = judgeAnswer(task, program, on, run);
  const sentences = [isCut && CUT_SHORT, message, run.ending.kind === "returned" && judged];
  const sentence = sentences.filter(Boolean).join(" ");
  const number = numberReturned(run.ending);
  const returned = on.places || number === task.contract.absent ? null : number;
  return { ...state, isRight: wasRight, sentence, returned, printed, line };
}

function placesOfAnswer(task: SearchTask, on: Case, ending: ReplayEnding | null): Range | null {
  // Of several answers that lie apart, the one to show is the one that was found.
  if (on.answer && ending?.isRight && ending.returned !== null) return only(ending.returned);
  const places = on.places ?? on.expected;
  return places.min > places.max || places.min === task.contract.absent ? null : places;
}

/** An input and its answer, with the steps of a run if there was one. */
function pictureOf(
  task: SearchTask,
  language: Language,
  on: Case,
  steps: CodeReplay["steps"] = [],
  ending: ReplayEnding | null = null,
): Omit<CodeReplay, "ending" | "repeatsAt" | "fields"> {
  const row = drawnRow(on);
  const answers = placesOfAnswer(task, on, ending);
  const turn = row.kind === "test" ? [row.turnsAt - 1, row.turnsAt, row.turnsAt + 1] : [];
  const bounds = on.line ? steps.flatMap(({ pointers }) => pointers.map(({ index }) => index)) : [];
  const named = [answers?.min, ending?.returned, ...turn, ...bounds].flatMap(
    (index) => index ?? [],
  );
  const looked = steps.flatMap(({ look }) => look ?? []);
  return {
    input: callText(task, language, on),
    kind: task.isSkyline ? "skyline" : row.kind,
    parts: partsOf(on),
    range: row.range,
    boxes: boxesOf(row, named, looked, language),
    answers,
    answerTag: task.answerTag,
    question: task.question,
    steps,
  };
}

export function replayOfSearch(
  task: SearchTask,
  program: Program,
  on: Case,
  run: RecordedRun,
): CodeReplay {
  const { form } = task;
  const { language } = program;
  const shown = on.line ? boundsToShow(run) : momentsToShow(run);
  const steps = on.line
    ? stepsOfBounds(on, shown.moments)
    : stepsOfLooks(on, shown.moments, language);
  const ending = closingOf(task, program, on, run, shown);
  return {
    ...pictureOf(task, language, on, steps, ending),
    fields: form.fieldsOf(on) ?? form.fieldsOf(form.example) ?? [],
    repeatsAt: shown.repeat?.at ?? null,
    ending,
  };
}

/** A task's example as a replay of no steps, which draws the input and marks the answer. */
export function exampleOf(task: SearchTask, language: Language): CodeReplay {
  const on = task.form.example;
  const sentence = `Returns ${writeExpected(on)}.`;
  const ending = {
    ...stateOf(on, {}),
    isRight: true,
    sentence,
    returned: null,
    printed: [],
    line: null,
  };
  return { ...pictureOf(task, language, on), fields: [], repeatsAt: null, ending };
}
