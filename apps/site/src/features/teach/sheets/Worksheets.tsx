import type { SheetPart, SheetTask, Worksheet } from "@halve/core";
import { Fragment, type JSX } from "preact";
import { useLink } from "../../../platform/links/use-link.ts";
import { PrintDesk } from "./PrintDesk.tsx";
import { Sheet } from "./Sheet.tsx";
import { worksheetSchema } from "./settings.ts";
import { TaskKey } from "./TaskKey.tsx";
import { TaskView } from "./TaskView.tsx";
import { type Seeded, useSeeded } from "./use-seeded.ts";
import "./tasks.css";

interface PartsProps {
  readonly worksheet: Worksheet;
  readonly parts: readonly SheetPart[];
  readonly View: (props: { readonly task: SheetTask }) => JSX.Element;
}

function allParts({ sides }: Worksheet): SheetPart[] {
  return sides.flatMap(({ parts }) => parts);
}

/** Some of a worksheet's parts, with their tasks numbered through the whole worksheet. */
function Parts({ worksheet, parts, View }: PartsProps): JSX.Element {
  const allTasks = allParts(worksheet).flatMap(({ tasks }) => tasks);
  return (
    <div class="tasks">
      {parts.map(({ title, tasks }) => (
        <Fragment key={title}>
          <h3>{title}</h3>
          {tasks.map((task) => (
            <div key={task.prompt} class="task">
              <span>{allTasks.indexOf(task) + 1})</span>
              <div>
                <View task={task} />
              </div>
            </div>
          ))}
        </Fragment>
      ))}
    </div>
  );
}

function Leaf({ seed, content: worksheet }: Seeded<Worksheet>): JSX.Element {
  const { lesson, title, sides } = worksheet;
  return (
    <>
      {sides.map(({ reminder, parts }, side) => (
        <Sheet
          key={reminder}
          seed={seed}
          title={`Lesson ${lesson}: ${side === 0 ? title : "continued"}`}
        >
          {side === 0 && <p class="name-line">Name</p>}
          <p class="reminder">{reminder}</p>
          <Parts worksheet={worksheet} parts={parts} View={TaskView} />
        </Sheet>
      ))}
    </>
  );
}

function Key({ seed, content: worksheet }: Seeded<Worksheet>): JSX.Element {
  return (
    <Sheet seed={seed} title={`Lesson ${worksheet.lesson}: answer key`}>
      <Parts worksheet={worksheet} parts={allParts(worksheet)} View={TaskKey} />
    </Sheet>
  );
}

export function Worksheets({ built }: { readonly built: Seeded<Worksheet[]> }): JSX.Element {
  const link = useLink(worksheetSchema);
  const { lesson, pages, seed: wanted } = link.settings;
  const { seed, content, state } = useSeeded(built, wanted, ({ worksheetsFor }) =>
    worksheetsFor(wanted),
  );
  const chosen = content.filter((worksheet) => lesson === "both" || worksheet.lesson === lesson);
  return (
    <PrintDesk link={link} state={state}>
      {pages !== "keys" &&
        chosen.map((each) => <Leaf key={each.lesson} seed={seed} content={each} />)}
      {pages !== "students" &&
        chosen.map((each) => <Key key={each.lesson} seed={seed} content={each} />)}
    </PrintDesk>
  );
}
