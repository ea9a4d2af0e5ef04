import type { SavedWork } from "@halve/classroom/work-file";
import { fileSizeProblem } from "@halve/core/input";
import { type Result, refused } from "@halve/core/result";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useFromStore } from "../../platform/store/use-stored.ts";
import { openWorkFile, storedWork } from "../../platform/store/work-file.ts";
import { countEntries } from "./describe.ts";
import { applyPlan, type Plan, planMerge } from "./merge.ts";
import "./work.css";

type Stage =
  | { readonly kind: "asking"; readonly name: string; readonly theirs: SavedWork }
  | { readonly kind: "told"; readonly text: string; readonly isProblem?: boolean };

async function workIn(file: File): Promise<Result<SavedWork>> {
  const problem = fileSizeProblem(file.size);
  if (problem !== null) return refused(problem);
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes ? openWorkFile(new Uint8Array(bytes)) : refused("It could not be read.");
}

function describePlan({ added, continued, clashing }: Plan): string[] {
  return [
    added.length > 0 && `Add ${countEntries(added)}.`,
    continued.length > 0 && `Carry on ${countEntries(continued)} from where the file has got to.`,
    clashing.length > 0 &&
      `Keep this browser’s version of ${countEntries(clashing)}, and set the file’s aside below.`,
  ].filter((sentence) => sentence !== false);
}

/** Opens a work file: first it says what will happen, and then it waits to be told to. */
export function OpenWork(): JSX.Element {
  const mine = useFromStore(storedWork, null);
  const [stage, setStage] = useState<Stage>({ kind: "told", text: "" });
  const chooser = useRef<HTMLInputElement>(null);
  const tell = (text: string, isProblem = false): void => {
    setStage({ kind: "told", text, isProblem });
    chooser.current?.focus();
  };

  const choose = async (): Promise<void> => {
    const file = chooser.current?.files?.[0];
    if (!file || !chooser.current) return;
    const read = await workIn(file);
    // Otherwise the same file could not be chosen again.
    chooser.current.value = "";
    if (!read.ok) tell(`${file.name}: ${read.refusal} Nothing was changed.`, true);
    else setStage({ kind: "asking", name: file.name, theirs: read.value });
  };
  // A file may have been chosen while the script was loading.
  useEffect(() => void choose(), []);

  const merge = (theirs: SavedWork): void => {
    if (applyPlan(planMerge(storedWork(), theirs))) tell("Done. The file’s work is here too.");
    else tell("This browser’s storage is blocked or full. Nothing was changed.", true);
  };

  const steps = stage.kind === "asking" ? describePlan(planMerge(mine ?? {}, stage.theirs)) : [];
  return (
    <section class="demo work" aria-label="Open">
      <div>
        <label class="button">
          Open a work file
          <input ref={chooser} type="file" class="visually-hidden" onChange={choose} />
        </label>
      </div>
      <div role="status">
        {stage.kind === "told" && (
          <p class={stage.isProblem ? "problem" : undefined}>{stage.text}</p>
        )}
        {stage.kind === "asking" && (
          <p>
            {steps.length === 0
              ? `${stage.name} has nothing that this browser lacks.`
              : `Opening ${stage.name} will:`}
          </p>
        )}
        {steps.length > 0 && (
          <ul>
            {steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ul>
        )}
      </div>
      {stage.kind === "asking" && steps.length > 0 && (
        <div class="row">
          <button type="button" class="primary" onClick={() => merge(stage.theirs)}>
            Merge
          </button>
          <button type="button" onClick={() => tell("Nothing was changed.")}>
            Cancel
          </button>
        </div>
      )}
    </section>
  );
}
